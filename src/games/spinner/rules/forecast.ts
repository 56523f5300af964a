// What a shot would do, found by firing it with the real rules in a copy of the state. The aim
// line is this path, so it is true under any tuning, however the blob turns.
import type { Point } from '../../../sim/math';
import type { Moving } from './blob';
import type { SpinnerEvent } from './events';
import { moveTank } from './flight';
import { fire, swap } from './gun';
import type { SpinnerTuning } from './knobs';
import type { Flyer, SpinnerState } from './state';

export interface Trial {
  aim: number;
  /** The shot is followed through this many banks, as far as the next wall. */
  banks: number;
  /** Ticks to let pass before firing. */
  wait?: number;
  swapsFirst?: boolean;
  /** Called with the shot after each tick. */
  follow?: (shot: Readonly<Point & { bounces: number }>) => void;
}

export interface Forecast {
  /** The shot in its cell, at the moment that it sticks. */
  landing: Moving | null;
  after: SpinnerState;
}

/** Copies what a shot can change. The list of bubbles is only ever replaced, so it is shared. */
function fork(state: SpinnerState): SpinnerState {
  return {
    ...state,
    random: { ...state.random },
    blob: { ...state.blob },
    gun: { ...state.gun },
    flyers: state.flyers.map((flyer): Flyer => ({ ...flyer })),
    falling: [],
    volleys: { ...state.volleys },
  };
}

export function forecast(state: SpinnerState, tuning: SpinnerTuning, trial: Trial): Forecast {
  const after = fork(state);
  const landings: Moving[] = [];
  const emit = ({ type, bubbles }: SpinnerEvent): void => {
    if (type === 'stick') landings.push(...bubbles);
  };
  const play = { state: after, tuning, emit };
  for (let wait = trial.wait ?? 0; wait > 0; wait--) moveTank(play);
  if (trial.swapsFirst) swap(play);
  after.gun.aim = trial.aim;
  const shot = fire(play);
  while (shot.bounces <= trial.banks && after.flyers.includes(shot)) {
    moveTank(play);
    trial.follow?.(shot);
  }
  return { landing: landings.find(({ id }) => id === shot.id) ?? null, after };
}
