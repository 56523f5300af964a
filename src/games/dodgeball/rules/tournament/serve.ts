// A ball that lies about is served to the side that is short of one, so that hoarding gains nothing.
import { between } from '../../../../sim/random';
import { ticks } from '../../../../sim/time';
import { BALL_RADIUS, sideOf, signOf, type Side } from './court';
import { eventAt } from './events';
import { isVersus } from './plan';
import type { Ball, Play } from './state';

/** A ball may lie dead this long. */
const IDLE_TICKS = ticks(2.5);
const FLIGHT_SECONDS = 1.1;

function serve({ state, tuning, emit }: Play, ball: Ball, to: Side): void {
  const { random } = state;
  ball.vx = (signOf(to) * between(random, 2.5, 4) - ball.x) / FLIGHT_SECONDS;
  ball.vy = (between(random, -3, 3) - ball.y) / FLIGHT_SECONDS;
  ball.vz = (BALL_RADIUS - ball.z) / FLIGHT_SECONDS + (tuning.gravity * FLIGHT_SECONDS) / 2;
  ball.age = 0;
  state.serveWait = ticks(FLIGHT_SECONDS);
  emit(eventAt('serve', ball, { ball: ball.kind }));
}

/** The player is due one ball against a team, and half of them against a person. */
export function serveBalls(play: Play): void {
  const { state, match } = play;
  if (state.serveWait > 0) return void state.serveWait--;
  let surplus = isVersus(match) ? -match.balls.length / 2 : -1;
  for (const ball of state.balls) if (!ball.isSpare && sideOf(ball) === 0) surplus++;
  if (surplus === 0) return;
  const to = surplus > 0 ? 1 : 0;
  for (const ball of state.balls) {
    const isIdle = ball.holder === null && ball.thrower === null && ball.age > IDLE_TICKS;
    if (isIdle && sideOf(ball) !== to) return serve(play, ball, to);
  }
}
