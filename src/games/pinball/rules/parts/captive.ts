// A ball that never leaves its lane. A blow sends it up to a target, and it rolls back.
import * as v from 'valibot';
import { itemAt } from '../../../../sim/data';
import { along, direction, distance, length, type Point } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import { SOFTEST_KNOCK } from '../hits';
import { roundShape, wallShapes } from '../physics/shapes';
import { scoreShot } from '../scoring';
import type { Ball, CaptiveState, PinballState } from '../state';
import { BALL_RADIUS, WALL_RADIUS } from '../table/cabinet';
import { lineOf, NAMED, points, SCORE, type Pair } from '../table/fields';
import { outlineOf, type Outline } from '../table/outline';
import { addPartShot } from '../table/shots';
import type { Captive, Tick } from '../table/table';
import { BALL_RADIUS_METRES, metres, toField } from '../table/units';
import { report } from '../tick';
import { addSolid, defineKind } from './kind';

/** From the lane's middle to its walls' middles, in millimetres. The mouth is too narrow for a ball. */
const HALF_LANE = 17.5;
const MOUTH = { halfWidth: 15, ahead: 7 };
/** The share of their closing speed with which the two balls part, and that it keeps off its target. */
const RESTITUTION = 0.9;
const OFF_TARGET = 0.25;
/** A lane that does not point up the table is tilted by this much, so that the ball comes back. */
const LEAST_RISE = 0.3;

export const CAPTIVE = defineKind(
  v.strictObject({
    kind: v.literal('captive'),
    ...NAMED,
    /** The ball's centre at rest, and where it touches its target. */
    points: points(2),
    score: v.optional(SCORE, 20),
  }),
  (part, table) => {
    const { id, index, score } = part;
    const { from, to } = lineOf(part);
    const reach = metres(distance(from, to));
    const captive = { id, index, score, ...toField(from), axis: direction(from, to), reach };
    table.captives.push(captive);
    addSolid(table, wallShapes(laneOf(part), WALL_RADIUS), { id, index, surface: 'steel' });
    // At rest it is a collider, so that the fastest ball cannot miss it.
    addSolid(table, [roundShape({ ...from, radius: BALL_RADIUS })], {
      id,
      index,
      surface: 'ball',
      isPresent: ({ captives }) => isAtRest(itemAt(captives, index)),
      onHit: (tick, ball, speed) => collide(tick, captive, ball, speed),
    });
    addPartShot(table, part, 'captive ball', from);
  },
);

/** The wall around it, from one side of the mouth to the other, in millimetres. */
export function laneOf(part: { points: readonly Pair[] }): Outline {
  const { from, to } = lineOf(part);
  const axis = direction(from, to);
  const end = distance(from, to) + HALF_LANE + WALL_RADIUS;
  const side = (way: number): Pair[] =>
    [
      [MOUTH.halfWidth, -MOUTH.ahead, 0],
      [HALF_LANE, 0, 0],
      [HALF_LANE, end, HALF_LANE - 0.1],
    ].map(([across = 0, up = 0, rounding]) => {
      const { x, y } = along(along(from, axis, up), { x: axis.y, y: -axis.x }, way * across);
      return [x, y, rounding];
    });
  return outlineOf({ points: [...side(-1), ...side(1).reverse()] });
}

export function restingCaptive(): CaptiveState {
  return { travel: 0, speed: 0 };
}

function isAtRest({ travel, speed }: CaptiveState): boolean {
  return travel === 0 && speed === 0;
}

/** Its centre, on the field. */
export function captiveAt({ captives }: PinballState, captive: Captive): Point {
  return along(captive, captive.axis, itemAt(captives, captive.index).travel);
}

/**
 * Two equal masses meet, and one can move only along its lane. `bounced` is how fast the ball came in,
 * if the solver has already bounced it as off a post.
 */
function collide(tick: Tick, captive: Captive, ball: Ball, bounced?: number): void {
  const motion = itemAt(tick.state.captives, captive.index);
  const normal = direction(captiveAt(tick.state, captive), ball);
  const squareness = -(normal.x * captive.axis.x + normal.y * captive.axis.y);
  const leaving = ball.vx * normal.x + ball.vy * normal.y;
  const arriving = bounced ?? -leaving;
  const closing = arriving - motion.speed * squareness;
  if (closing <= 0) return;
  const impulse = ((1 + RESTITUTION) * closing) / (1 + squareness * squareness);
  ball.vx += (impulse - arriving - leaving) * normal.x;
  ball.vy += (impulse - arriving - leaving) * normal.y;
  motion.speed += impulse * squareness;
  if (closing >= SOFTEST_KNOCK) report(tick, 'ballHit', ball, captive.index, closing);
}

export function rollCaptives(tick: Tick): void {
  const { state, table, tuning } = tick;
  for (let index = 0; index < table.captives.length; index++) {
    const motion = itemAt(state.captives, index);
    if (isAtRest(motion)) continue;
    const captive = itemAt(table.captives, index);
    const { x, y, axis, reach } = captive;
    const shove = state.sway.ax * axis.x + state.sway.ay * axis.y;
    motion.speed -= (tuning.gravity * Math.max(LEAST_RISE, axis.y) + shove) * TICK_SECONDS;
    motion.travel += motion.speed * TICK_SECONDS;
    const { travel, speed } = motion;
    if (travel >= reach) {
      motion.travel = reach;
      motion.speed *= -OFF_TARGET;
      scoreShot(tick, 'captive', captiveAt(state, captive), captive, speed);
    } else if (travel <= 0) {
      motion.travel = motion.speed = 0;
      if (-speed >= SOFTEST_KNOCK) report(tick, 'steelHit', captive, index, -speed);
    } else {
      for (const ball of state.balls) {
        const apart = length(ball.x - x - axis.x * travel, ball.y - y - axis.y * travel);
        if (ball.place === 'playfield' && apart < 2 * BALL_RADIUS_METRES)
          collide(tick, captive, ball);
      }
    }
  }
}
