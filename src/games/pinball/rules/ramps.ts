// A ball on a ramp leaves the physics world and runs along the path under gravity, until it drops
// into the inlane or rolls back out of the mouth.
import { itemAt } from '../../../sim/data';
import { clamp, direction, lerp } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import type { Ball } from './state';
import { RAMPS } from './table/layout';
import { smoothPath, type RampPoint } from './table/ramp-path';
import { BALL_RADIUS_METRES, metres, toField } from './table/units';
import { report, score, type Tick } from './tick';

/** Gravity into the playfield, as a multiple of gravity down it: a slope of about 10°. */
const CLIMB_RATIO = 5.7;
/** Per metre; on the way home the wires hold the ball back more. */
const CLIMB_DRAG = 0.15;
const RETURN_DRAG = 1.1;
/** The walls bring a ball to the centre line at this rate, per metre travelled. */
const CENTRING = 22;
/** A ball leaves the ring at the end as if it had rolled this far down the table, in metres. */
const EXIT_FALL = 0.02;

const PATHS: readonly (readonly RampPoint[])[] = RAMPS.map(({ path }) =>
  smoothPath(path.map((point) => ({ ...toField(point), height: metres(point.height) }))),
);

/** How far along each ramp its top is. Past that the ball can only go on. */
const CRESTS = PATHS.map((path) => {
  const potential = (point: RampPoint): number => point.y + point.height * CLIMB_RATIO;
  return path.reduce((top, point) => (potential(point) > potential(top) ? point : top)).travel;
});

export function enterRamp(tick: Tick, ball: Ball, index: number): void {
  const path = itemAt(PATHS, index);
  const start = itemAt(path, 0);
  const heading = direction(start, itemAt(path, 1));
  const { ramp } = ball;
  ramp.index = index;
  ramp.travel = Math.max(0, (ball.x - start.x) * heading.x + (ball.y - start.y) * heading.y);
  ramp.offset = (ball.y - start.y) * heading.x - (ball.x - start.x) * heading.y;
  ramp.speed = ball.vx * heading.x + ball.vy * heading.y;
  ramp.made = false;
  ball.place = 'ramp';
  ball.spin = 0;
  report(tick, 'rampEnter', ball, index, ramp.speed);
}

export function rideRamp(tick: Tick, ball: Ball): void {
  const { ramp } = ball;
  const { gravity } = tick.tuning;
  const path = itemAt(PATHS, ramp.index);
  const stride = ramp.speed * TICK_SECONDS;
  ramp.travel += stride;
  ramp.offset *= 1 - Math.min(1, Math.abs(stride) * CENTRING);

  let next = 1;
  while (next < path.length - 1 && itemAt(path, next).travel < ramp.travel) next++;
  const from = itemAt(path, next - 1);
  const to = itemAt(path, next);
  const span = to.travel - from.travel;
  const share = Math.min(1, (ramp.travel - from.travel) / span);
  const headingX = (to.x - from.x) / span;
  const headingY = (to.y - from.y) / span;
  const uphill = headingY + (CLIMB_RATIO * (to.height - from.height)) / span;
  ramp.speed -= gravity * uphill * TICK_SECONDS;
  ramp.speed *= 1 - Math.abs(stride) * (ramp.made ? RETURN_DRAG : CLIMB_DRAG);

  ball.x = lerp(from.x, to.x, share) - headingY * ramp.offset;
  ball.y = lerp(from.y, to.y, share) + headingX * ramp.offset;
  ball.height = lerp(from.height, to.height, clamp(share, 0, 1));
  ball.vx = headingX * ramp.speed;
  ball.vy = headingY * ramp.speed;

  if (!ramp.made && ramp.travel > itemAt(CRESTS, ramp.index)) {
    ramp.made = true;
    score(tick, 'rampMade', ball, ramp.index, ramp.speed);
  }
  if (ramp.travel < 0) {
    ball.place = 'playfield';
  } else if (next === path.length - 1 && share === 1) {
    ball.place = 'playfield';
    ball.vx = 0;
    ball.vy = -Math.sqrt(2 * gravity * EXIT_FALL);
    report(tick, 'rampExit', ball, ramp.index, ramp.speed);
  }
}

/** Two balls that meet on one ramp exchange their speeds. */
export function collideOnRamps(tick: Tick): void {
  const { balls } = tick.state;
  for (const ahead of balls) {
    if (ahead.place !== 'ramp') continue;
    for (const behind of balls) {
      if (behind.place !== 'ramp' || behind.ramp.index !== ahead.ramp.index) continue;
      const gap = ahead.ramp.travel - behind.ramp.travel;
      const closing = behind.ramp.speed - ahead.ramp.speed;
      if (gap <= 0 || gap > 2 * BALL_RADIUS_METRES || closing <= 0) continue;
      ahead.ramp.speed += closing;
      behind.ramp.speed -= closing;
      report(tick, 'steelHit', ahead, 0, closing);
    }
  }
}
