import { itemAt } from '../../../sim/data';
import { distance, lerp } from '../../../sim/math';
import { between, uniform } from '../../../sim/random';
import { ticks } from '../../../sim/time';
import type { Ball } from './state';
import { FLIPPER, SAUCER, SIDES } from './table/layout';
import { metres, toField } from './table/units';
import { report, score, type Tick } from './tick';

const CENTRE = toField(SAUCER);
const HOLD = ticks(1.1);
/** Time for an ejected ball to get clear. */
const GRACE = ticks(0.2);
const DEPTH = 0.005;
const SETTLING = 0.12;
const EJECT_SPEED = 0.6;
/** The kick aims between these distances from the centre line, at one flipper or the other. */
const AIM = { near: 52, far: 64 };

export function catchInSaucer(tick: Tick, ball: Ball): void {
  const { state } = tick;
  if (distance(ball, CENTRE) > metres(SAUCER.radius) || state.tick - ball.movedAt < GRACE) return;
  if (state.balls.some((other) => other.place === 'saucer')) return;
  ball.place = 'saucer';
  ball.movedAt = state.tick;
  ball.vx = ball.vy = ball.spin = 0;
  score(tick, 'saucerCatch', CENTRE);
}

export function holdInSaucer(tick: Tick, ball: Ball): void {
  const { state, tuning } = tick;
  ball.x = lerp(ball.x, CENTRE.x, SETTLING);
  ball.y = lerp(ball.y, CENTRE.y, SETTLING);
  ball.height = lerp(ball.height, -DEPTH, SETTLING);
  if (state.tick - ball.movedAt < HOLD) return;

  const side = itemAt(SIDES, uniform(state.random) < 0.5 ? 0 : 1);
  const sideways = side * metres(between(state.random, AIM.near, AIM.far));
  const drop = metres(SAUCER.y - FLIPPER.pivotY);
  const arrivalSpeed = Math.sqrt(EJECT_SPEED * EJECT_SPEED + 2 * tuning.gravity * drop);
  const flightSeconds = (arrivalSpeed - EJECT_SPEED) / tuning.gravity;
  ball.place = 'playfield';
  ball.movedAt = state.tick;
  ball.height = 0;
  ball.vx = sideways / flightSeconds;
  ball.vy = -EJECT_SPEED;
  report(tick, 'saucerEject', CENTRE, 0, EJECT_SPEED);
}
