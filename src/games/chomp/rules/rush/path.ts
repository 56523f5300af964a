// The hero's path, along which the train follows it.
import { itemAt } from '../../../../sim/data';
import { length, type Point } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import { wrappedLength, wrapX, wrapY } from '../board';
import { speedOf } from './hero';
import type { Play, RushState } from './state';

/** Sleepers included. */
export const MOST_GHOSTS = 36;
export const TRAIN_SPACING = 1.75;
/** The usual gap lets the hero turn by 135° and clear the head. A dash opens it wider. */
export const GAP = { usual: 3.8, most: 8 };
/** The head creeps up on a hero who stops, in m/s, and closes a wide gap at a multiple of the hero's speed. */
const HEAD = { creep: 1.5, catchUp: 1.25 };
const STEP = 0.4;
const POINTS = Math.ceil((GAP.most + MOST_GHOSTS * TRAIN_SPACING) / STEP) + 2;

/** As if the hero had come from the left. */
export function startPath({ x, y }: Point): Point[] {
  return Array.from({ length: POINTS }, (_, index) => ({ x: wrapX(x - index * STEP), y }));
}

/** The place that is `behind` metres back along the path. It is written to `result`. */
export function pathPoint(state: RushState, behind: number, result: Point): Point {
  const { hero, path } = state;
  const lead = leadOf(state);
  const steps = Math.min(POINTS - 1.001, (behind - lead) / STEP);
  const index = Math.max(-1, Math.floor(steps));
  const from = index < 0 ? hero : itemAt(path, index);
  const to = itemAt(path, index + 1);
  const share = index < 0 ? behind / lead : steps - index;
  result.x = wrapX(from.x + wrapX(to.x - from.x) * share);
  result.y = wrapY(from.y + wrapY(to.y - from.y) * share);
  return result;
}

export function placeInTrain(state: RushState, place: number, result: Point): Point {
  return pathPoint(state, state.gap + place * TRAIN_SPACING, result);
}

/** Metres from the path's latest point to the hero. */
export function leadOf({ hero, path }: RushState): number {
  const last = itemAt(path, 0);
  return wrappedLength(hero.x - last.x, hero.y - last.y);
}

/** Call once the hero has moved, with the lead that it had before. */
export function extendPath({ state, tuning }: Play, leadBefore: number): void {
  const { hero, path } = state;
  let moved = -leadBefore;
  while (leadOf(state) >= STEP) {
    const last = itemAt(path, 0);
    const x = wrapX(hero.x - last.x);
    const y = wrapY(hero.y - last.y);
    const share = STEP / length(x, y);
    const next = path.pop() as Point;
    next.x = wrapX(last.x + x * share);
    next.y = wrapY(last.y + y * share);
    path.unshift(next);
    moved += STEP;
  }
  const opened = state.gap + moved + leadOf(state);
  const caughtUp = opened - HEAD.catchUp * speedOf(state, tuning) * TICK_SECONDS;
  const gap = Math.min(opened - HEAD.creep * TICK_SECONDS, Math.max(GAP.usual, caughtUp), GAP.most);
  state.gap = state.train === 0 || state.power > 0 ? GAP.usual : Math.max(0, gap);
}
