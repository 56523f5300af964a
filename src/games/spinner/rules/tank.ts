// The tank's layout. Lengths are in bubble diameters, from the tank's middle, with y up.
import type { Point } from '../../../sim/math';

export const RADIUS = 0.5;
/** From the hub to each wall. */
export const HALF_SIDE = 8.5;
/** A bubble touches a wall when its centre is this far out along either axis. */
export const LIMIT = HALF_SIDE - RADIUS;
export const FIELD = { width: 2 * HALF_SIDE, height: 2 * HALF_SIDE };

/** Classic's. */
export const HUB: Point = { x: 0, y: 0 };
/** The gun's pivot and the rack for the next bubble are set into the top wall. */
export const GUN: Point = { x: 0, y: HALF_SIDE };
export const RACK: Point = { x: 2.2, y: HALF_SIDE + 0.45 };
/** Where a pearl comes to rest. */
export const SHELL: Point = { x: 0, y: -LIMIT + 0.25 };

/** Where volleys come in, anticlockwise. */
export const PORTS: readonly Point[] = [
  { x: -HALF_SIDE, y: 4.9 },
  { x: -HALF_SIDE, y: 0 },
  { x: -HALF_SIDE, y: -4.9 },
  { x: -5.7, y: -HALF_SIDE },
  { x: 5.7, y: -HALF_SIDE },
  { x: HALF_SIDE, y: -4.9 },
  { x: HALF_SIDE, y: 0 },
  { x: HALF_SIDE, y: 4.9 },
];

/** How much room a bubble at this point has before the nearest wall. */
export function clearanceAt(x: number, y: number): number {
  return LIMIT - Math.max(Math.abs(x), Math.abs(y));
}

/** From the field's bottom-left corner, as the host measures. */
export function onField({ x, y }: Point): Point {
  return { x: x + HALF_SIDE, y: y + HALF_SIDE };
}
