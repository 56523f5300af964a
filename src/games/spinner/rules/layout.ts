// What a tank has beside its blobs.
import type { Point } from '../../../sim/math';

/** Everything within `radius` of a line. A peg's line has no length. */
export interface Obstacle {
  kind: 'peg' | 'spring';
  from: Point;
  to: Point;
  radius: number;
}

/** A box of moving water. `push` is the acceleration that it gives whatever is loose in it. */
export interface Current {
  min: Point;
  max: Point;
  push: Point;
}

export interface Layout {
  obstacles: readonly Obstacle[];
  currents: readonly Current[];
  /** The spin that the first hub is driven toward, in radians a second. */
  motor: number;
  /** Slower than this, the bearing holds a blob still. */
  slowestSpin: number;
  /** For each blob, how far from its hub a shot can stay. */
  rooms: readonly number[];
  /** A shot is lost at this bounce. */
  mostBounces: number;
  /** The aim line goes through this many. */
  shownBanks: number;
}

/** Scratch space: the aim line flies a whole shot in every frame. */
const PUSH = { x: 0, y: 0 };

/** It is valid until the next call. */
export function currentAt({ currents }: Layout, { x, y }: Point): Readonly<Point> {
  PUSH.x = PUSH.y = 0;
  if (currents.length === 0) return PUSH;
  for (const { min, max, push } of currents) {
    if (x < min.x || x > max.x || y < min.y || y > max.y) continue;
    PUSH.x += push.x;
    PUSH.y += push.y;
  }
  return PUSH;
}
