import { cos, distance, sin, TAU } from '../../../sim/math';
import { between } from '../../../sim/random';
import { ticks } from '../../../sim/time';
import { isCradled } from './flippers';
import { waitsForPlunger, type Ball } from './state';
import { report, type Tick } from './tick';

/** A ball that stays within this many metres for this long is stuck. */
const STILL_RADIUS = 0.006;
const PATIENCE = ticks(3);
/** The shove would lift a ball this many metres up the table, whatever the gravity. */
const SHOVE_HEIGHT = 0.12;

/** Shoves a stuck ball in a random direction, and again until it is free. */
export function rescueIfStuck(tick: Tick, ball: Ball): void {
  const { state, tuning } = tick;
  const { rest } = ball;
  if (
    distance(ball, rest) > STILL_RADIUS ||
    waitsForPlunger(ball) ||
    isCradled(state.flippers, ball)
  ) {
    rest.x = ball.x;
    rest.y = ball.y;
    rest.since = state.tick;
  }
  if (state.tick - rest.since < PATIENCE) return;
  const angle = between(state.random, 0, TAU);
  const speed = Math.sqrt(2 * tuning.gravity * SHOVE_HEIGHT);
  ball.vx = cos(angle) * speed;
  ball.vy = sin(angle) * speed;
  rest.since = state.tick;
  state.rescues++;
  report(tick, 'rescue', ball);
}
