// What a shot would do, found by firing it with the real rules in a copy of the state. The aim
// line is this path, so it is true under any tuning, however the blob turns.
import type { Point } from '../../../sim/math';
import type { Moving } from './bubbles';
import type { SpinnerEvent } from './events';
import { moveTank } from './flight';
import { fire, swap } from './gun';
import type { Flyer, Play, SpinnerState } from './state';

/** A moment of play, which a forecast leaves as it is. */
export type Position = Omit<Play, 'emit'>;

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
  /** The shot in its cell, at the moment that it sticks. Null if it is lost. */
  landing: Moving | null;
  after: SpinnerState;
}

/** Copies what a shot can change. The list of bubbles is only ever replaced, so it is shared. */
export function fork(state: SpinnerState): SpinnerState {
  return {
    ...state,
    random: { ...state.random },
    blobs: state.blobs.map((blob) => ({ ...blob })) as SpinnerState['blobs'],
    gun: { ...state.gun },
    flyers: state.flyers.map((flyer): Flyer => ({ ...flyer })),
    falling: [],
    volleys: { ...state.volleys },
    puzzle: state.puzzle && { ...state.puzzle },
  };
}

export function forecast({ state, tuning, mode }: Position, trial: Trial): Forecast {
  const after = fork(state);
  let landings: Moving[] = [];
  const emit = ({ type, bubbles }: SpinnerEvent): void => {
    if (type === 'stick') landings.push(...bubbles);
    if (type === 'fizzle') landings = [];
  };
  const play = { state: after, tuning, mode, emit };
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
