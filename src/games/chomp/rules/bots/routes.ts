// The moves that a bot chooses between.
import { WAYS } from '../../../../sim/compass';
import type { Point } from '../../../../sim/math';

/** One way for a few steps, and then another. */
export interface Route {
  first: Point;
  steps: number;
  second: Point;
}

export const STRAIGHT: readonly Route[] = WAYS.map((way) => ({
  first: way,
  steps: 0,
  second: way,
}));

/** Straight on, or with one turn of up to a right angle. */
export const BENT: readonly Route[] = WAYS.flatMap((first) =>
  WAYS.filter((second) => second.x * first.x + second.y * first.y >= 0).map((second) => ({
    first,
    steps: 4,
    second,
  })),
);
