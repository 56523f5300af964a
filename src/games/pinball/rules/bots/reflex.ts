// Playing without planning: swing when the ball ought to be over the bat, and catch it if it is slow.
import { DEGREE, length } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { BAT } from '../parts/flipper';
import { BALL_RADIUS_METRES, metres } from '../table/units';
import { aboveBat, alongBat, type Bat } from './bat';
import type { Sighting } from './sight';

/** How long a bot holds a flipper up for a shot. */
export const FLIP_HOLD = ticks(0.12);

/** A shot turns by about a degree for each 1.3 mm that it is taken farther along the bat. */
export const METRES_PER_RADIAN = 0.0013 / DEGREE;
/** The height of a rolling ball's centre over the bat's axis. */
const ROLLING_HEIGHT = BALL_RADIUS_METRES + metres(BAT.baseRadius);
/** A falling ball is met this long before it would land, in the middle of the stroke. */
const SWING_SECONDS = 0.035;
/** A ball that comes down more slowly than this, in m/s, is left to roll to the aim point. */
const FALLING_SPEED = 0.25;
/** A ball can be caught if it rolls toward the pivot from within this distance, and no faster than this. */
const CATCH = { distance: 0.06, height: 0.01, speed: 0.6 };

/** `aim` is how far along the bat a rolling ball should be when it is struck. */
export function wantsToFlip(ball: Sighting, bat: Bat, aim: number): boolean {
  const falling = -(ball.vx * bat.face.x + ball.vy * bat.face.y);
  const rolling = ball.vx * bat.axis.x + ball.vy * bat.axis.y;
  const along = alongBat(ball, bat) + rolling * SWING_SECONDS;
  const above = aboveBat(ball, bat) - Math.max(0, falling) * SWING_SECONDS;
  // A shot that goes up past an upper flipper is left alone.
  if (bat.isUpper && (ball.vy > 0 || aboveBat(ball, bat) < -ROLLING_HEIGHT)) return false;
  if (above > ROLLING_HEIGHT + 0.008 || above < -2 * ROLLING_HEIGHT) return false;
  return along > (falling > FALLING_SPEED ? 0 : aim) && along < bat.length + 2 * BALL_RADIUS_METRES;
}

export function wantsToCatch(ball: Sighting, bat: Bat): boolean {
  const [along, above] = [alongBat(ball, bat), aboveBat(ball, bat)];
  const isOnGuide = above > 0 && above < ROLLING_HEIGHT + CATCH.height;
  return (
    isOnGuide && along < 0 && along > -CATCH.distance && length(ball.vx, ball.vy) < CATCH.speed
  );
}
