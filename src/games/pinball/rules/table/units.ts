// A table file is in millimetres about the table's centre line. The simulation runs in metres from
// the field's bottom-left corner.
import type { Point } from '../../../../sim/math';
import { BALL_RADIUS, HALF_WIDTH, LENGTH } from './cabinet';

/** A line across the ball's way. Crossing it from its right to its left counts as forward. */
export interface Line {
  from: Point;
  to: Point;
}

export interface Circle extends Point {
  radius: number;
}

export function metres(millimetres: number): number {
  return millimetres / 1000;
}

export const FIELD = { width: metres(2 * HALF_WIDTH), height: metres(LENGTH) } as const;
/** Where an event that has no place of its own is reported. */
export const MID_FIELD = toField({ x: 0, y: 606 });
export const BALL_RADIUS_METRES = metres(BALL_RADIUS);

export function toField({ x, y }: Point): Point {
  return { x: metres(x + HALF_WIDTH), y: metres(y) };
}

export function lineToField({ from, to }: Line): Line {
  return { from: toField(from), to: toField(to) };
}

export function planX(fieldX: number): number {
  return fieldX * 1000 - HALF_WIDTH;
}

export function planY(fieldY: number): number {
  return fieldY * 1000;
}

export function toPlan({ x, y }: Point): Point {
  return { x: planX(x), y: planY(y) };
}

export function centreOf(places: readonly Point[]): Point {
  const mean = (axis: keyof Point): number =>
    places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  return { x: mean('x'), y: mean('y') };
}

export function middleOf({ from, to }: Line): Point {
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}
