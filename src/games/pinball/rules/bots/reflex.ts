// Flipping without planning: swing when the ball ought to be over the bat.
import { itemAt } from '../../../../sim/data';
import { cos, DEGREE, sin, type Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { PIVOTS } from '../flippers';
import { FLIPPER, SIDES } from '../table/layout';
import { BALL_RADIUS_METRES, metres } from '../table/units';
import type { Sighting } from './sight';

/** How long a bot holds a flipper up for a shot. */
export const FLIP_HOLD = ticks(0.12);

const REST_SINE = sin(FLIPPER.restLift);
const REST_COSINE = cos(FLIPPER.restLift);
export const BAT_LENGTH = metres(FLIPPER.length);
/** A shot turns by about a degree for each 1.3 mm that it is taken farther along the bat. */
export const METRES_PER_RADIAN = 0.0013 / DEGREE;
/** The height of a rolling ball's centre over the bat's axis. */
const ROLLING_HEIGHT = BALL_RADIUS_METRES + metres(FLIPPER.baseRadius);
/** A falling ball is met this long before it would land, in the middle of the stroke. */
const SWING_SECONDS = 0.035;
/** A ball that comes down more slowly than this, in m/s, is left to roll to the aim point. */
const FALLING_SPEED = 0.25;

/** How far a point is along a resting bat, from its pivot. */
export function alongBat(point: Point, index: number): number {
  const pivot = itemAt(PIVOTS, index);
  return (pivot.x - point.x) * itemAt(SIDES, index) * REST_COSINE + (point.y - pivot.y) * REST_SINE;
}

/** How far a point is above a resting bat's axis. */
export function aboveBat(point: Point, index: number): number {
  const pivot = itemAt(PIVOTS, index);
  return (point.x - pivot.x) * itemAt(SIDES, index) * REST_SINE + (point.y - pivot.y) * REST_COSINE;
}

/** `aim` is how far along the bat a rolling ball should be when it is struck. */
export function wantsToFlip(ball: Sighting, index: number, aim: number): boolean {
  const side = itemAt(SIDES, index);
  const falling = -(ball.vx * side * REST_SINE + ball.vy * REST_COSINE);
  const rolling = ball.vy * REST_SINE - ball.vx * side * REST_COSINE;
  const along = alongBat(ball, index) + rolling * SWING_SECONDS;
  const above = aboveBat(ball, index) - Math.max(0, falling) * SWING_SECONDS;
  if (above > ROLLING_HEIGHT + 0.008 || above < -2 * ROLLING_HEIGHT) return false;
  return along > (falling > FALLING_SPEED ? 0 : aim) && along < BAT_LENGTH + 2 * BALL_RADIUS_METRES;
}
