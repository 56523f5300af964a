// What the arrow keys do to a body that is held.
import { DEGREE, length, rotated, type Point } from '../sim/math';
import type { Motion } from '../sim/movable';
import type { Body } from '../sim/rules';
import { roundStep } from './axes';

/** A step is about this share of the field's width, or of that width a second. */
const SHARE = { place: 1 / 80, speed: 1 / 20 };
const TURN = 5 * DEGREE;

/** To the next round coordinate, so that a height can be set exactly. `way` has y up, and `ground` is a round height. */
export function nudgePlace(body: Body, way: Point, size: number, ground: number): Partial<Motion> {
  const step = roundStep(size * SHARE.place);
  const next = (value: number, sign: number): number => (Math.round(value / step) + sign) * step;
  return way.x ? { x: next(body.x, way.x) } : { y: ground + next(body.y - ground, way.y) };
}

/** Left and right turn the arrow. Up and down make it longer and shorter. From rest, it sets off `way`. */
export function nudgeVelocity(
  { vx, vy, radius }: Body,
  way: Point,
  size: number,
  turns: number,
): Partial<Motion> {
  const step = roundStep(size * SHARE.speed);
  const speed = length(vx, vy);
  if (speed < Math.min(step, radius) / 2) return { vx: way.x * step, vy: way.y * step };
  const factor = way.y ? Math.max(0, Math.round(speed / step) + way.y) * (step / speed) : 1;
  const { x, y } = rotated(vx * factor, vy * factor, -way.x * TURN * turns);
  return { vx: x, vy: y };
}
