import { formatTime } from '../../platform/format';
import { TICK_SECONDS } from '../../sim/time';
import type { Presentation } from '../contract/game';
import type { Hud } from '../contract/hud';
import { MUSIC, TENSION } from './music';
import { SHOWCASE } from './showcase';
import { isMatchPoint, pointsToWin } from './rules/contact';
import type { ChompEvent } from './rules/events';
import type { ChompTuning, Knob } from './rules/knobs';
import { ORB_WAIT_TICKS } from './rules/orb';
import { isFading } from './rules/power';
import type { ChompState } from './rules/state';
import { runButtons } from './run-buttons';
import { soundOf } from './sounds';
import { ChompView } from './view';
import { GOLD, SIDE_PORTAL, WARNING } from './view/palette';

function timers(state: ChompState): Hud['timers'] {
  const { power, fullPower, orb, orbWait, outcome } = state;
  if (outcome || orb) return [];
  if (power === 0)
    return [{ label: 'Next orb', share: 1 - orbWait / ORB_WAIT_TICKS, colour: SIDE_PORTAL }];
  const share = power / fullPower;
  return [
    isFading(state)
      ? { label: 'Running out', share, colour: WARNING }
      : { label: 'Power', share, colour: GOLD },
  ];
}

function hud(state: ChompState, tuning: ChompTuning): Hud {
  const label = isMatchPoint(state, tuning) ? 'Match point' : `First to ${pointsToWin(tuning)}`;
  return {
    figures: state.outcome ? [] : [{ label, value: formatTime(state.tick * TICK_SECONDS) }],
    timers: timers(state),
  };
}

function tension(state: ChompState, tuning: ChompTuning): number {
  if (isMatchPoint(state, tuning)) return TENSION.matchPoint;
  return state.power > 0 ? TENSION.power : 0;
}

export const presentation: Presentation<ChompState, ChompEvent, Knob> = {
  soundtrack: (speaker, state, tuning) => speaker.keepPlaying(MUSIC, tension(state, tuning)),
  sound: soundOf,
  hud,
  showcase: SHOWCASE,
  widgets: { toolbar: runButtons },
  view: ChompView.build,
};
