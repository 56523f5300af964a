import { itemAt } from '../../../sim/data';
import { distance, lerp } from '../../../sim/math';
import { between, uniform } from '../../../sim/random';
import { ticks } from '../../../sim/time';
import { serveBall, type Ball, type PinballState } from './state';
import { FLIPPER, SAUCER, SIDES } from './table/layout';
import { metres, toField } from './table/units';
import { report, score, type Tick } from './tick';

export const SAUCER_CENTRE = toField(SAUCER);
const HOLD = ticks(1.1);
/** Time for an ejected ball to get clear. */
const GRACE = ticks(0.2);
const DEPTH = 0.005;
const DROP_HEIGHT = 0.05;
const SETTLING = 0.12;
const EJECT_SPEED = 0.6;
/** The kick aims between these distances from the centre line, at one flipper or the other. */
const AIM = { near: 52, far: 64 };
/** No ball is dropped in while another is within this many metres. */
const CLEARANCE = 0.05;

export function heldBall({ balls }: PinballState): Ball | undefined {
  return balls.find(isHeld);
}

function isHeld({ place }: Ball): boolean {
  return place === 'saucer';
}

export function isSaucerClear({ balls }: PinballState): boolean {
  return balls.every((ball) => distance(ball, SAUCER_CENTRE) > CLEARANCE);
}

/** A new ball comes down from the flying saucer, and is held for `hold` ticks. */
export function dropIntoSaucer(state: PinballState, hold: number): Ball {
  const ball = Object.assign(serveBall(state), SAUCER_CENTRE, { height: DROP_HEIGHT });
  take(state, ball, hold);
  return ball;
}

function take(state: PinballState, ball: Ball, hold: number): void {
  ball.place = 'saucer';
  ball.movedAt = state.tick;
  ball.vx = ball.vy = ball.spin = 0;
  state.ejectAt = state.tick + hold;
}

export function catchInSaucer(tick: Tick, ball: Ball): void {
  const { state } = tick;
  if (distance(ball, SAUCER_CENTRE) > metres(SAUCER.radius) || state.tick - ball.movedAt < GRACE)
    return;
  if (heldBall(state)) return;
  take(state, ball, HOLD);
  score(tick, 'saucerCatch', SAUCER_CENTRE);
}

export function holdInSaucer(tick: Tick, ball: Ball): void {
  const { state, tuning } = tick;
  ball.x = lerp(ball.x, SAUCER_CENTRE.x, SETTLING);
  ball.y = lerp(ball.y, SAUCER_CENTRE.y, SETTLING);
  ball.height = lerp(ball.height, -DEPTH, SETTLING);
  if (state.tick < state.ejectAt) return;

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
  report(tick, 'saucerEject', SAUCER_CENTRE, 0, EJECT_SPEED);
}
