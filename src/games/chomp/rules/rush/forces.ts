// What the board itself does to whatever moves on it: its tilt, its wells and its ice.
import { length, sin, TAU, type Point } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import { wrappedDistance, wrapX, wrapY } from '../board';
import type { RushBoard } from './plan';

/** As with a planet, the pull grows from nothing at the middle to here, and then falls by the square. */
export const WELL_RADIUS = 2;
/** Per second. A steady pull so carries things along at a third of itself, or more on ice. */
const DRAG = { floor: 3, ice: 1.2 };

/** From -1, with the left edge lowest, to 1. */
export function tiltAt({ tilt }: RushBoard, tick: number): number {
  return tilt ? sin((TAU * tick * TICK_SECONDS) / tilt) : 0;
}

/** On any other board it pulls straight down. */
export function hasUnevenGravity({ tilt, wells }: RushBoard): boolean {
  return tilt !== null || wells.length > 0;
}

/** The acceleration at a place, which is written to `pull`. */
export function pullAt(
  board: RushBoard,
  gravity: number,
  tick: number,
  at: Point,
  pull: Point,
): Point {
  pull.x = gravity * tiltAt(board, tick);
  pull.y = hasUnevenGravity(board) ? 0 : -gravity;
  for (const well of board.wells) {
    const x = wrapX(well.x - at.x);
    const y = wrapY(well.y - at.y);
    const radii = Math.max(1, length(x, y) / WELL_RADIUS);
    const scale = gravity / (WELL_RADIUS * radii * radii * radii);
    pull.x += (x + y * well.swirl) * scale;
    pull.y += (y - x * well.swirl) * scale;
  }
  return pull;
}

export function isOnIce({ ice }: RushBoard, at: Point): boolean {
  for (const patch of ice) if (wrappedDistance(at, patch) < patch.radius) return true;
  return false;
}

export function dragAt(board: RushBoard, at: Point): number {
  return isOnIce(board, at) ? DRAG.ice : DRAG.floor;
}
