// A ball on a ramp leaves the physics world and runs along the path under gravity, until it drops
// off the end or rolls back out of the mouth.
import * as v from 'valibot';
import { itemAt } from '../../../../sim/data';
import { along, clamp, direction, distance, lerp, type Point } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import { wallShapes } from '../physics/shapes';
import { scoreShot } from '../scoring';
import type { Ball } from '../state';
import { BALL_RADIUS } from '../table/cabinet';
import { NAMED, number, path as pathField, pointOf, SCORE, text, type Pair } from '../table/fields';
import { corner, type Outline } from '../table/outline';
import { smoothPath, type PathPoint, type RampPoint } from '../table/ramp-path';
import { addPartShot } from '../table/shots';
import type { Ramp, Table, Tick } from '../table/table';
import { BALL_RADIUS_METRES, metres, middleOf, toField, type Line } from '../table/units';
import { report } from '../tick';
import { addSolid, addSwitch, defineKind } from './kind';

/** Gravity into the playfield, as a multiple of gravity down it: a slope of about 10°. */
const CLIMB_RATIO = 5.7;
/** Per metre; on the way home the wires hold the ball back more. */
const CLIMB_DRAG = 0.15;
const RETURN_DRAG = 1.1;
/** The walls bring a ball to the centre line at this rate, per metre travelled. */
const CENTRING = 22;
/** A ball leaves the ring at the end as if it had rolled this far down the table, in metres. */
const EXIT_FALL = 0.02;

/**
 * In millimetres. Beyond its first `climb`, a ramp is always `clear` of a ball. No later point is lower
 * than `least`, so a lap always costs energy. The last two are for points that give no height.
 */
const HEIGHT = { climb: 80, least: 10, clear: 30, usual: 55, last: 34 };

export const SKIRT_RADIUS = 1;
/** Its corners are at least this far apart. Its back comes to a point, so that no ball rests on it. */
const SKIRT = { spacing: 20, point: 12 };

type RampShape = { points: readonly Pair[]; width: number };

export const RAMP = defineKind(
  v.strictObject({
    kind: v.literal('ramp'),
    ...NAMED,
    points: pathField('height', 0, 120, 10),
    /** Of its mouth. */
    width: v.optional(number(40, 90), 64),
    /** On the sign over its mouth. */
    label: v.optional(text(12)),
    score: v.optional(SCORE, 75),
  }),
  (part, table) => {
    const { id, index, score } = part;
    const controls = controlsOf(part);
    const path = smoothPath(controls.map((at) => ({ ...toField(at), height: metres(at.height) })));
    const top = path.reduce((best, point) => (potential(point) > potential(best) ? point : best));
    const ramp = { id, index, score, path, crest: top.travel, summit: potential(top) };
    table.ramps.push(ramp);
    addSwitch(table, mouthOf(part), (tick, ball, isForward) => {
      if (isForward) enterRamp(tick, ball, ramp);
    });
    addSolid(table, wallShapes(skirtOf(part), SKIRT_RADIUS), { id, index, surface: 'steel' });
    addPartShot(table, part, 'ramp', itemAt(controls, 0));
  },
);

/** The points that its path goes through, in millimetres. The first is on the playfield. */
export function controlsOf({ points }: { points: readonly Pair[] }): PathPoint[] {
  let travel = 0;
  return points.map(([x, y, given], index) => {
    if (index === 0) return { x, y, height: 0 };
    travel += distance({ x, y }, pointOf(itemAt(points, index - 1)));
    const isLast = index === points.length - 1;
    const least = isLast || travel > HEIGHT.climb ? HEIGHT.clear : HEIGHT.least;
    return { x, y, height: Math.max(least, given ?? (isLast ? HEIGHT.last : HEIGHT.usual)) };
  });
}

/** Square across the path at one of its points, from left to right. */
function across(path: readonly Point[], step: number, width: number): Line {
  const { x, y } = direction(itemAt(path, step), itemAt(path, step + 1));
  const [from, to] = [-1, 1].map((side) =>
    along(itemAt(path, step), { x: y, y: -x }, (side * width) / 2),
  );
  return { from, to } as Line;
}

export function mouthOf(ramp: RampShape): Line {
  return across(smoothPath(controlsOf(ramp)), 0, ramp.width);
}

/** The wall around the part that is too low for a ball to roll under. It is open at the mouth. */
export function skirtOf(ramp: RampShape): Outline {
  const path = smoothPath(controlsOf(ramp));
  const ribs = [across(path, 0, ramp.width)];
  let last = itemAt(path, 0);
  for (const [step, point] of path.slice(0, -1).entries()) {
    if (distance(last, point) < SKIRT.spacing) continue;
    ribs.push(across(path, step, ramp.width));
    last = point;
    if (point.height > 2 * BALL_RADIUS) break;
  }
  // A ramp that is shorter than one spacing is closed off at its end.
  if (ribs.length === 1) ribs.push(across(path, path.length - 2, ramp.width));
  const back = itemAt(ribs, ribs.length - 1);
  const { x, y } = direction(back.from, back.to);
  const tip = along(middleOf(back), { x: -y, y: x }, SKIRT.point);
  const around = [...ribs.map(({ from }) => from), tip, ...ribs.map(({ to }) => to).reverse()];
  const apart = around.filter(
    (at, index) => index === 0 || distance(at, itemAt(around, index - 1)) > 0,
  );
  return { corners: apart.map((at) => corner(at.x, at.y)), closed: false };
}

/** How far up the table a ball would have to roll for the same energy. */
export function potential({ y, height }: Pick<RampPoint, 'y' | 'height'>): number {
  return y + height * CLIMB_RATIO;
}

function enterRamp(tick: Tick, ball: Ball, { index, path }: Ramp): void {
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
  const ridden = itemAt(tick.table.ramps, ramp.index);
  const { path, crest } = ridden;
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

  if (!ramp.made && ramp.travel > crest) {
    ramp.made = true;
    scoreShot(tick, 'rampMade', ball, ridden, ramp.speed);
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

/** Whether a ball on a ramp has the speed to go over its top, drag allowed for. */
export function willCrest({ ramps }: Table, { ramp, y, height }: Ball, gravity: number): boolean {
  const { summit, crest } = itemAt(ramps, ramp.index);
  const speed = ramp.speed * (1 - CLIMB_DRAG * (crest - ramp.travel));
  return speed > 0 && speed * speed > 2 * gravity * (summit - potential({ y, height }));
}

/** Frees a ball that lies in a dip. */
export function pushOverCrest({ table, tuning }: Tick, { ramp }: Ball): void {
  const heights = itemAt(table.ramps, ramp.index).path.map(potential);
  ramp.speed = 2 * Math.sqrt(tuning.gravity * (Math.max(...heights) - Math.min(...heights)));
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
      report(tick, 'ballHit', ahead, 0, closing);
    }
  }
}
