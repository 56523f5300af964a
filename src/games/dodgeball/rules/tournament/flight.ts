// A ball's flight. The rules, the landing marks and the bots all use this, so they agree.
import { cos, DEGREE, length, sin } from '../../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import { BALL_RADIUS, CEILING, HALF_HEIGHT, HALF_WIDTH } from './court';
import { KINDS } from './kinds';
import type { MatchTuning } from './knobs';
import type { Flight } from './state';

/** A ball dies at a bounce, or in a roll, that leaves it slower than this, in m/s. */
export const LIVE_SPEED = 7;
/** It rolls once a bounce is this weak, in m/s. Rolling slows it by so many m/s². */
const ROLLING = { below: 0.9, drag: 5 };
/** A dead bounce keeps this share of the speed along the surface, and a perfect one keeps all. */
const GRIP = 0.45;
const LIMIT = { x: HALF_WIDTH - BALL_RADIUS, y: HALF_HEIGHT - BALL_RADIUS };
const LONGEST_FORECAST = ticks(8);

export type Contact = 'bounce' | 'wall' | 'roll' | null;

/** The latest turn of a curve ball. A forecast makes the same one hundreds of times. */
const TURN = { angle: 0, cosine: cos(0), sine: sin(0) };

export function speedOf({ vx, vy, vz }: Flight): number {
  return Math.sqrt(vx * vx + vy * vy + vz * vz);
}

function isRolling({ z, vz }: Flight): boolean {
  return z <= BALL_RADIUS && vz === 0;
}

function curve(ball: Flight, tuning: MatchTuning, seconds: number): void {
  const { vx, vy, curl } = ball;
  const angle = curl * tuning.curve * DEGREE * seconds;
  if (angle !== TURN.angle) {
    TURN.angle = angle;
    TURN.cosine = cos(angle);
    TURN.sine = sin(angle);
  }
  ball.vx = vx * TURN.cosine - vy * TURN.sine;
  ball.vy = vx * TURN.sine + vy * TURN.cosine;
}

function roll(ball: Flight, seconds: number): void {
  const speed = length(ball.vx, ball.vy);
  const share = speed > 0 ? Math.max(0, 1 - (ROLLING.drag * seconds) / speed) : 0;
  ball.vx *= share;
  ball.vy *= share;
}

function fall(ball: Flight, { gravity, elasticity }: MatchTuning, seconds: number): Contact {
  const { z, vz } = ball;
  ball.z += (vz - (gravity * seconds) / 2) * seconds;
  ball.vz -= gravity * seconds;
  if (ball.z >= BALL_RADIUS) return null;
  const bounce = KINDS[ball.kind].bounce(elasticity);
  // By its energy, so that the step's length does not change the bounce.
  const rebound = bounce * Math.sqrt(vz * vz + 2 * gravity * Math.max(0, z - BALL_RADIUS));
  const kept = GRIP + (1 - GRIP) * bounce;
  ball.z = BALL_RADIUS;
  ball.vz = rebound < ROLLING.below ? 0 : rebound;
  ball.vx *= kept;
  ball.vy *= kept;
  return 'bounce';
}

/** Returns whether it met a wall or the ceiling. */
function keepInside(ball: Flight, { elasticity }: MatchTuning): boolean {
  const { x, y, z } = ball;
  if (Math.abs(x) <= LIMIT.x && Math.abs(y) <= LIMIT.y && z <= CEILING) return false;
  const bounce = KINDS[ball.kind].bounce(elasticity);
  if (Math.abs(x) > LIMIT.x) {
    ball.x = Math.sign(x) * LIMIT.x;
    if (ball.vx * x > 0) ball.vx *= -bounce;
  }
  if (Math.abs(y) > LIMIT.y) {
    ball.y = Math.sign(y) * LIMIT.y;
    if (ball.vy * y > 0) ball.vy *= -bounce;
  }
  if (z > CEILING) {
    ball.z = CEILING;
    if (ball.vz > 0) ball.vz *= -bounce;
  }
  return true;
}

/** Moves it on, and returns what it touched. */
export function advance(ball: Flight, tuning: MatchTuning, seconds = TICK_SECONDS): Contact {
  if (ball.curl !== 0) curve(ball, tuning, seconds);
  ball.x += ball.vx * seconds;
  ball.y += ball.vy * seconds;
  const wasRolling = isRolling(ball);
  if (wasRolling) roll(ball, seconds);
  const floor = wasRolling ? 'roll' : fall(ball, tuning, seconds);
  const isAtWall = keepInside(ball, tuning);
  const contact = isAtWall && floor !== 'bounce' ? 'wall' : floor;
  if (contact) ball.curl = 0;
  return contact;
}

export function copyFlight(to: Flight, { x, y, z, vx, vy, vz, kind, curl }: Flight): Flight {
  to.x = x;
  to.y = y;
  to.z = z;
  to.vx = vx;
  to.vy = vy;
  to.vz = vz;
  to.kind = kind;
  to.curl = curl;
  return to;
}

export function emptyFlight(): Flight {
  return { x: 0, y: 0, z: BALL_RADIUS, vx: 0, vy: 0, vz: 0, kind: 'plain', curl: 0 };
}

/**
 * Writes to `landing` the ball as it will leave the floor next, if nobody is in its way. Returns the
 * seconds until then, or null for one that is rolling.
 */
export function findLanding(ball: Flight, tuning: MatchTuning, landing: Flight): number | null {
  if (isRolling(copyFlight(landing, ball))) return null;
  for (let tick = 1; tick <= LONGEST_FORECAST; tick++)
    if (advance(landing, tuning) === 'bounce') return tick * TICK_SECONDS;
  return null;
}
