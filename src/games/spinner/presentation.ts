import type { Presentation } from '../contract/game';
import type { Hud } from '../contract/hud';
import { MUSIC } from './music';
import { SHOWCASE } from './showcase';
import { danger } from './rules/blob';
import type { SpinnerEvent } from './rules/events';
import type { Knob, SpinnerTuning } from './rules/knobs';
import { isInFlourish } from './rules/rounds';
import type { SpinnerState } from './rules/state';
import { missesAllowed, missesLeft } from './rules/volleys';
import { soundOf } from './sounds';
import { SpinnerView } from './view';

function hud(state: SpinnerState, tuning: SpinnerTuning): Hud {
  const { round } = state;
  const left = missesLeft(state, tuning);
  return {
    figures: [{ label: 'Round', value: String(round) }],
    countdown:
      left === null ? undefined : { label: 'Misses to volley', left, total: missesAllowed(tuning) },
    banner: isInFlourish(state)
      ? { title: `Round ${round}`, detail: `${round} points a bubble`, place: 'bottom' }
      : undefined,
  };
}

export const presentation: Presentation<SpinnerState, SpinnerEvent, Knob> = {
  soundtrack: (speaker, { blob }) => speaker.keepPlaying(MUSIC, danger(blob)),
  sound: soundOf,
  hud,
  showcase: SHOWCASE,
  view: SpinnerView.build,
};
