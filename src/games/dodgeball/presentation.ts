import { ticks } from '../../sim/time';
import type { Presentation } from '../contract/game';
import type { Hud } from '../contract/hud';
import { MUSIC } from './music';
import { SHOWCASE } from './showcase';
import type { DodgeballEvent } from './rules/events';
import type { Knob } from './rules/knobs';
import { POWER_TICKS } from './rules/pickups';
import { MOST_HEAT, multiplierOf } from './rules/scoring';
import type { DodgeballState, Pattern } from './rules/state';
import { levelOf } from './rules/throws';
import { CALL_SECONDS } from './rules/volleys';
import { soundOf } from './sounds';
import { DodgeballView } from './view';
import { GOLD, POWER_COLOURS } from './view/palette';

const CALLS: Record<Pattern, { title: string; detail: string }> = {
  wall: { title: 'Wall!', detail: 'Find the gap' },
  fan: { title: 'Fan!', detail: 'Back off, and pick a lane' },
  pincer: { title: 'Pincer!', detail: 'Stay between the jaws' },
};
/** The band is at its most frantic with this many balls on the court. */
const CROWDED = 30;

function timers(state: DodgeballState): Hud['timers'] {
  const { heat, powers, hasShield } = state;
  return [
    { label: 'Streak', share: heat / MOST_HEAT, colour: GOLD },
    { label: 'Fast shoes', share: powers.shoes / POWER_TICKS.shoes, colour: POWER_COLOURS.shoes },
    { label: 'Slow balls', share: powers.slow / POWER_TICKS.slow, colour: POWER_COLOURS.slow },
    { label: 'Shield', share: Number(hasShield), colour: POWER_COLOURS.shield },
  ].filter(({ share }) => share > 0);
}

function hud(state: DodgeballState): Hud {
  const { volley, tick, outcome } = state;
  const isCalling = volley && !outcome && tick - volley.calledAt < ticks(CALL_SECONDS);
  return {
    figures: [
      { label: 'Level', value: String(levelOf(state)) },
      outcome
        ? { label: 'Near misses', value: String(state.nearMisses) }
        : { label: 'Multiplier', value: `×${multiplierOf(state)}` },
    ],
    timers: outcome ? [] : timers(state),
    banner: isCalling ? { ...CALLS[volley.pattern], place: 'call' } : undefined,
  };
}

export const presentation: Presentation<DodgeballState, DodgeballEvent, Knob> = {
  soundtrack: (speaker, { balls }) =>
    speaker.keepPlaying(MUSIC, Math.min(1, balls.length / CROWDED)),
  sound: soundOf,
  hud,
  showcase: SHOWCASE,
  view: DodgeballView.build,
};
