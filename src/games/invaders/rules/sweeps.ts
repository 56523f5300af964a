// When, within the tick just past, a mover first touched something: from 0 to 1, or else Infinity.
// Both are given where the tick left them.
import type { Point } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import type { Moving } from './state';

export function placeAt({ x, y, vx, vy }: Moving, share: number, place = { x: 0, y: 0 }): Point {
  const back = (1 - share) * TICK_SECONDS;
  place.x = x - vx * back;
  place.y = y - vy * back;
  return place;
}

export function sweepCircle(mover: Moving, target: Moving, reach: number): number {
  const moveX = (mover.vx - target.vx) * TICK_SECONDS;
  const moveY = (mover.vy - target.vy) * TICK_SECONDS;
  const x = mover.x - target.x - moveX;
  const y = mover.y - target.y - moveY;
  const outside = x * x + y * y - reach * reach;
  if (outside <= 0) return 0;
  const closing = -(x * moveX + y * moveY);
  const square = closing * closing - (moveX * moveX + moveY * moveY) * outside;
  if (closing <= 0 || square < 0) return Infinity;
  const share = outside / (closing + Math.sqrt(square));
  return share <= 1 ? share : Infinity;
}

/** Scratch space: every shot and bomb is swept in every tick. */
const PLACE = { x: 0, y: 0 };

/** Tries places along the path that are `spacing` apart at most. */
export function sweepBy<Target>(
  mover: Moving,
  spacing: number,
  target: Target,
  touches: (target: Target, place: Point) => boolean,
): number {
  const steps = Math.max(
    1,
    Math.ceil(((Math.abs(mover.vx) + Math.abs(mover.vy)) * TICK_SECONDS) / spacing),
  );
  for (let step = 1; step <= steps; step++)
    if (touches(target, placeAt(mover, step / steps, PLACE))) return step / steps;
  return Infinity;
}
