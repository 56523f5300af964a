// Bumpers and gates: where each is at a tick, and how things rebound from it.
import { itemAt } from '../../../../sim/data';
import { clamp, cos, DEGREE, length, sin, TAU, type Point } from '../../../../sim/math';
import type { Motion } from '../../../../sim/movable';
import { TICK_SECONDS } from '../../../../sim/time';
import { shift, wrapX, wrapY } from '../board';
import type { BumperPlan, GatePlan, RushBoard } from './plan';
import { GATE_RADIUS } from './sizes';

/** All within `radius` of the line that reaches `arm` to each side of its centre. */
export interface Obstacle extends Motion {
  kind: 'bump' | 'gate';
  /** The bumpers come first, in the file's order. */
  index: number;
  radius: number;
  /** A bumper's is 0. */
  arm: Point;
  /** Anticlockwise, in radians a second. */
  spin: number;
}

/** A bumper adds this speed, in m/s, before elasticity scales the rebound. */
const KICK = 7;
/** So that an elasticity above 1 does not run away. */
export const FASTEST = 32;

export function createObstacles({ bumpers, gates }: RushBoard): Obstacle[] {
  return [...bumpers, ...gates].map((plan, index) => ({
    kind: 'radius' in plan ? 'bump' : 'gate',
    index,
    x: plan.x,
    y: plan.y,
    vx: 0,
    vy: 0,
    radius: 'radius' in plan ? plan.radius : GATE_RADIUS,
    arm: { x: 0, y: 0 },
    spin: 0,
  }));
}

function pose(obstacle: Obstacle, plan: BumperPlan | GatePlan, tick: number): void {
  const { moves } = plan;
  const rate = moves ? TAU / moves.seconds : 0;
  const turn = rate * tick * TICK_SECONDS;
  if (moves?.kind === 'slide') {
    obstacle.x = wrapX(plan.x + moves.by[0] * sin(turn));
    obstacle.y = wrapY(plan.y + moves.by[1] * sin(turn));
    obstacle.vx = moves.by[0] * rate * cos(turn);
    obstacle.vy = moves.by[1] * rate * cos(turn);
  } else if (moves?.kind === 'orbit') {
    const [fromX, fromY] = [plan.x - moves.about[0], plan.y - moves.about[1]];
    const x = fromX * cos(turn) - fromY * sin(turn);
    const y = fromX * sin(turn) + fromY * cos(turn);
    obstacle.x = wrapX(moves.about[0] + x);
    obstacle.y = wrapY(moves.about[1] + y);
    obstacle.vx = -y * rate;
    obstacle.vy = x * rate;
  }
  if (!('length' in plan)) return;
  const isTurning = moves !== undefined && moves.kind !== 'slide';
  const angle = plan.angle * DEGREE + (isTurning ? turn : 0);
  obstacle.spin = isTurning ? rate : 0;
  obstacle.arm.x = (cos(angle) * plan.length) / 2;
  obstacle.arm.y = (sin(angle) * plan.length) / 2;
}

/** It fills in `obstacles`, which a caller that asks often can use again. `tick` need not be whole. */
export function obstaclesAt(
  board: RushBoard,
  tick: number,
  obstacles = createObstacles(board),
): Obstacle[] {
  const { bumpers, gates } = board;
  for (const obstacle of obstacles) {
    const { index } = obstacle;
    pose(obstacle, bumpers[index] ?? itemAt(gates, index - bumpers.length), tick);
  }
  return obstacles;
}

/** From the nearest point of the obstacle's line to a place. It is written to `result`. */
export function awayFrom(obstacle: Obstacle, placeX: number, placeY: number, result: Point): Point {
  const { arm } = obstacle;
  const x = wrapX(placeX - obstacle.x);
  const y = wrapY(placeY - obstacle.y);
  const square = arm.x * arm.x + arm.y * arm.y;
  const share = square && clamp((x * arm.x + y * arm.y) / square, -1, 1);
  result.x = x - arm.x * share;
  result.y = y - arm.y * share;
  return result;
}

const AWAY: Point = { x: 0, y: 0 };

/** Moves a body out of the obstacle and turns its velocity. Returns the speed of the rebound, or null if they do not meet. */
export function rebound(
  body: Motion,
  radius: number,
  obstacle: Obstacle,
  elasticity: number,
): number | null {
  const { x, y } = awayFrom(obstacle, body.x, body.y, AWAY);
  const size = length(x, y);
  const overlap = radius + obstacle.radius - size;
  if (overlap <= 0) return null;
  const [outX, outY] = size > 0 ? [x / size, y / size] : [0, 1];
  shift(body, outX * overlap, outY * overlap);
  const surfaceX = obstacle.vx - obstacle.spin * wrapY(body.y - obstacle.y);
  const surfaceY = obstacle.vy + obstacle.spin * wrapX(body.x - obstacle.x);
  const closing = (surfaceX - body.vx) * outX + (surfaceY - body.vy) * outY;
  if (closing <= 0) return null;
  const speed = Math.min(FASTEST, elasticity * (closing + (obstacle.kind === 'bump' ? KICK : 0)));
  body.vx += outX * (closing + speed);
  body.vy += outY * (closing + speed);
  return speed;
}
