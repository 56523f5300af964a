// Moves the loose balls, and knocks them together.
import { itemAt, keepWhere } from '../../../../sim/data';
import { ticks } from '../../../../sim/time';
import { BALL_RADIUS, HAND_HEIGHT } from './court';
import { eventAt } from './events';
import { advance, emptyFlight, LIVE_SPEED, speedOf } from './flight';
import { KINDS, type BallKind } from './kinds';
import { endangered, type Ball, type MatchState, type Play } from './state';

/** In m/s. */
export const FASTEST = 50;
const KNOCK = { quietest: 1, loudest: 16 };
export const SPARE_FADE_TICKS = ticks(0.5);
/** Even at an elasticity of 1 a ball does not stay live for ever. */
const LONGEST_LIFE = ticks(6);
/** So that a dead one can be fetched, a bounce keeps this much less of its run, and stays within reach. */
const DEAD = { damping: 0.7, height: 2 };

export function addBall(state: MatchState, kind: BallKind, isSpare = false): Ball {
  const ball: Ball = {
    ...emptyFlight(),
    kind,
    id: state.nextId++,
    holder: null,
    thrower: null,
    isBlazing: false,
    isSpare,
    bounces: 0,
    age: 0,
  };
  state.balls.push(ball);
  return ball;
}

export function kill(ball: Ball): void {
  ball.thrower = null;
  ball.isBlazing = false;
  ball.age = ball.curl = ball.bounces = 0;
}

function carry({ athletes }: MatchState, ball: Ball, holder: number): void {
  const { x, y, z, vx, vy, vz } = itemAt(athletes, holder);
  ball.x = x;
  ball.y = y;
  ball.z = z + HAND_HEIGHT;
  ball.vx = vx;
  ball.vy = vy;
  ball.vz = vz;
}

function knock({ emit }: Play, type: 'bounce' | 'wall' | 'clash', ball: Ball, speed: number): void {
  if (speed < KNOCK.quietest) return;
  emit(eventAt(type, ball, { ball: ball.kind, strength: Math.min(1, speed / KNOCK.loudest) }));
}

function fly(play: Play, ball: Ball): void {
  const { vz } = ball;
  const speed = speedOf(ball);
  const contact = advance(ball, play.tuning);
  if (contact === 'bounce' || contact === 'wall') {
    knock(play, contact, ball, contact === 'bounce' ? -vz : speed);
    ball.bounces++;
  }
  if (ball.thrower !== null) {
    if (contact && (speedOf(ball) < LIVE_SPEED || ball.age > LONGEST_LIFE)) kill(ball);
  } else if (contact === 'bounce') {
    ball.vx *= DEAD.damping;
    ball.vy *= DEAD.damping;
    ball.vz = Math.min(ball.vz, Math.sqrt(2 * play.tuning.gravity * DEAD.height));
  }
}

/** The rivals' live balls pass through each other, or a fan would burst in the hand. */
function clash(play: Play, first: Ball, second: Ball): void {
  if (endangered(first) === 0 && endangered(second) === 0) return;
  const x = second.x - first.x;
  const y = second.y - first.y;
  const z = second.z - first.z;
  const square = x * x + y * y + z * z;
  if (square >= 4 * BALL_RADIUS * BALL_RADIUS || square === 0) return;
  const closing =
    ((first.vx - second.vx) * x + (first.vy - second.vy) * y + (first.vz - second.vz) * z) / square;
  if (closing <= 0) return;
  const total = KINDS[first.kind].mass + KINDS[second.kind].mass;
  for (const ball of [first, second]) {
    const [other, sign] = ball === first ? [second, -1] : [first, 1];
    const change = (sign * closing * (1 + play.tuning.elasticity) * KINDS[other.kind].mass) / total;
    ball.vx += x * change;
    ball.vy += y * change;
    ball.vz += z * change;
    ball.curl = 0;
  }
  knock(play, 'clash', first, closing * Math.sqrt(square));
}

function isKept({ isSpare, thrower, age }: Ball): boolean {
  return !isSpare || thrower !== null || age < SPARE_FADE_TICKS;
}

export function moveBalls(play: Play): void {
  const { state } = play;
  const { balls } = state;
  for (let index = 0; index < balls.length; index++) {
    const ball = itemAt(balls, index);
    ball.age++;
    if (ball.holder !== null) {
      carry(state, ball, ball.holder);
      continue;
    }
    fly(play, ball);
    for (let earlier = 0; earlier < index; earlier++) {
      const other = itemAt(balls, earlier);
      if (other.holder === null) clash(play, other, ball);
    }
  }
  keepWhere(balls, isKept);
}
