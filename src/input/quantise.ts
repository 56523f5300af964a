// People's sticks and pointers are put on a grid before the rules see them, so that a recording of them is small
// and exact. The grids are powers of two, which floats hold without error.
import { length, type Point } from '../sim/math';

/** From the middle to the rim. */
const STICK_STEPS = 64;
/** A stick that is held still wanders by less than this. */
const JITTER = 1.5 / STICK_STEPS;
const RIM = 0.999;
/** Across the field, at least. */
const POINTER_STEPS = 1024;

/** Adding 0 turns -0 into 0. */
function snap({ x, y }: Point, steps: number, round = Math.round): Point {
  return { x: round(x * steps) / steps + 0, y: round(y * steps) / steps + 0 };
}

export function quantiseStick(stick: Point): Point {
  const nearest = snap(stick, STICK_STEPS);
  return length(nearest.x, nearest.y) > 1 ? snap(stick, STICK_STEPS, Math.trunc) : nearest;
}

export function quantisePointer(at: Point, fieldWidth: number): Point {
  return snap(at, 2 ** Math.ceil(Math.log2(POINTER_STEPS / fieldWidth)));
}

/** Reaching the middle or the rim always counts as a move. */
export function isJitter(from: Point, to: Point): boolean {
  const tilt = length(to.x, to.y);
  const isAtStop = tilt === 0 || (tilt > RIM && length(from.x, from.y) <= RIM);
  return !isAtStop && Math.abs(to.x - from.x) < JITTER && Math.abs(to.y - from.y) < JITTER;
}
