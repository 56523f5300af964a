import { keepWhere } from '../../../sim/data';
import { clamp } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import { BALL_LIMIT, BALL_RADIUS, START_X } from './court';
import { eventAt } from './events';
import { velocityAlong, type Ball, type Play } from './state';

const DIAMETER = 2 * BALL_RADIUS;
/** Sideways speeds, in m/s. An elasticity above 1 would otherwise run away. */
export const FASTEST = 40;
const KNOCK = { quietest: 0.3, loudest: 4 };

export function sortBalls(balls: Ball[]): void {
  balls.sort((a, b) => a.x - b.x);
}

export function moveBalls(play: Play): void {
  const { state, tuning } = play;
  const { balls } = state;
  const seconds = state.pace * TICK_SECONDS;
  let mayOvertake = false;
  for (const ball of balls) {
    mayOvertake ||= ball.vx !== undefined;
    if (!ball.isInVolley) ball.vy -= tuning.gravity * seconds;
    ball.vy = clamp(ball.vy, -FASTEST, FASTEST);
    ball.x += velocityAlong(state, ball) * seconds;
    ball.y += ball.vy * seconds;
    if (Math.abs(ball.y) > BALL_LIMIT) bounce(play, ball);
  }
  if (mayOvertake) {
    keepWhere(balls, ({ x }) => x <= START_X);
    sortBalls(balls);
  }
  while (balls[0] && balls[0].x < -START_X) balls.shift();

  // They are in order of x, so each need only look at the next few.
  for (let index = 0, ball; (ball = balls[index]); index++) {
    for (
      let next = index + 1, other;
      (other = balls[next]) && other.x - ball.x < DIAMETER;
      next++
    ) {
      meet(play, ball, other);
    }
  }
}

function knock(
  { emit }: Play,
  type: 'bounce' | 'clash',
  x: number,
  y: number,
  speed: number,
): void {
  if (speed > KNOCK.quietest) emit(eventAt(type, { x, y }, Math.min(1, speed / KNOCK.loudest)));
}

function bounce(play: Play, ball: Ball): void {
  const { elasticity } = play.tuning;
  const side = Math.sign(ball.y);
  ball.y = side * (BALL_LIMIT - (Math.abs(ball.y) - BALL_LIMIT) * elasticity);
  knock(play, 'bounce', ball.x, ball.y + side * BALL_RADIUS, Math.abs(ball.vy));
  ball.vy *= -elasticity;
}

/** They swap only while they close in, and are then set apart, so one meeting is one exchange. */
function meet(play: Play, first: Ball, second: Ball): void {
  const across = second.x - first.x;
  const apart = second.y - first.y;
  const overlap = Math.sqrt(DIAMETER * DIAMETER - across * across) - Math.abs(apart);
  if (overlap <= 0) return;
  const side = apart < 0 ? -1 : 1;
  second.y = clamp(second.y + (side * overlap) / 2, -BALL_LIMIT, BALL_LIMIT);
  first.y = clamp(second.y - apart - side * overlap, -BALL_LIMIT, BALL_LIMIT);
  // Again, in case an edge has held the first back.
  second.y = clamp(first.y + apart + side * overlap, -BALL_LIMIT, BALL_LIMIT);

  const closing = first.vy - second.vy;
  if (side * closing <= 0) return;
  const exchange = (closing * (1 + play.tuning.elasticity)) / 2;
  first.vy -= exchange;
  second.vy += exchange;
  knock(play, 'clash', first.x + across / 2, first.y + apart / 2, Math.abs(closing));
}
