// The court of a match, in metres from its centre. It is walled on all sides, and z is up.
import type { Point } from '../../../../sim/math';
import { conversionsOf } from '../field';

export const FIELD = { width: 20, height: 11 };
export const HALF_WIDTH = FIELD.width / 2;
export const HALF_HEIGHT = FIELD.height / 2;
export const CEILING = 8;

export const BALL_RADIUS = 0.36;
/** An athlete is an upright cylinder of this size, times its own `size`. */
export const ATHLETE = { radius: 0.55, height: 2.2 };
/** A ball is thrown from this height, and aimed at that one. */
export const HAND_HEIGHT = 1.5;
export const CHEST_HEIGHT = 1.3;

/** The player is on the left, which is 0. */
export type Side = 0 | 1;

export function sideOf({ x }: Point): Side {
  return x < 0 ? 0 : 1;
}

/** The sign of x on a side's half. */
export function signOf(side: Side): number {
  return side === 0 ? -1 : 1;
}

export const { onField, fromField } = conversionsOf(FIELD);
