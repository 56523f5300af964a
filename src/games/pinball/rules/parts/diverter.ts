// A blade that swings, and so sends a ball one way or another. It moves through a row of poses, each a
// plain wall, and waits while a ball is in the way of the next. So it never strikes or crushes one.
import * as v from 'valibot';
import { itemAt } from '../../../../sim/data';
import { along, DEGREE, length, type Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { isSwitchedOn } from '../lights';
import { NEVER } from '../never';
import { wallShapes, type Shape } from '../physics/shapes';
import type { DiverterState, PinballState } from '../state';
import { WALL_RADIUS } from '../table/cabinet';
import { ANGLE, ID, kickAt, NAMED, number, PLACE } from '../table/fields';
import { corner } from '../table/outline';
import type { Tick } from '../table/table';
import { BALL_RADIUS_METRES, toField } from '../table/units';
import { report } from '../tick';
import { addSolid, defineKind } from './kind';

/** The tip moves this far from one pose to the next, in millimetres, at one pose a tick. */
const POSE_SPACING = 3;
/** In metres: a ball that lies on the hinge is not in the blade's way, and one this near touches it. */
const SLACK = 0.0002;
const TOUCH = 0.001;
/** When a ball has lain on it for so long, slower than this, it goes the other way for a while. */
const YIELDING = { after: ticks(0.5), speed: 0.05, lasts: ticks(1) };

interface Blade extends Point {
  length: number;
  angle: number;
  swing: number;
}

export const DIVERTER = defineKind(
  v.strictObject({
    kind: v.literal('diverter'),
    ...NAMED,
    /** Its hinge. */
    ...PLACE,
    length: v.optional(number(30, 120), 60),
    /** Where it points at rest, from straight up the table, and how far it turns. */
    angle: v.optional(ANGLE, 0),
    swing: v.optional(number(-90, 90), 40),
    when: v.optional(ID),
  }),
  (part, table) => {
    const { id, index, when } = part;
    const last = Math.max(
      1,
      Math.ceil((Math.abs(part.swing) * DEGREE * part.length) / POSE_SPACING),
    );
    const poses = Array.from({ length: last + 1 }, (_, pose) => {
      const ends = [part, tipOf(part, pose / last)].map(({ x, y }) => corner(x, y));
      const shapes = wallShapes({ corners: ends, closed: false }, WALL_RADIUS);
      const isPresent = ({ diverters }: PinballState): boolean =>
        itemAt(diverters, index).swing === pose / last;
      addSolid(table, shapes, { id, index, surface: 'steel', isPresent });
      return shapes;
    });
    table.diverters.push({ id, index, when, poses, ...toField(part) });
  },
);

/** In the file's millimetres, when it has gone that share of its swing. */
export function tipOf(blade: Blade, share: number): Point {
  return along(blade, kickAt(blade.angle + share * blade.swing, 1), blade.length);
}

export function restingDiverter(): DiverterState {
  return { swing: 0, pressed: 0, yieldsUntil: NEVER };
}

const clearance = { normalX: 0, normalY: 0, distance: 0 };

/** Whether a ball that is no faster than `speed` is within `gap` of a pose. */
function isBallAt(
  { balls }: PinballState,
  pose: readonly Shape[],
  gap: number,
  speed: number,
): boolean {
  for (const ball of balls) {
    if (ball.place !== 'playfield' || length(ball.vx, ball.vy) > speed) continue;
    for (const shape of pose)
      if (shape.measure(ball, clearance) && clearance.distance < BALL_RADIUS_METRES + gap)
        return true;
  }
  return false;
}

export function swingDiverters(tick: Tick): void {
  const { state, table } = tick;
  for (const diverter of table.diverters) {
    const { index, poses, when } = diverter;
    const blade = itemAt(state.diverters, index);
    const last = poses.length - 1;
    const pose = Math.round(blade.swing * last);
    const isPressed = isBallAt(state, itemAt(poses, pose), TOUCH, YIELDING.speed);
    blade.pressed = isPressed ? blade.pressed + 1 : 0;
    if (blade.pressed >= YIELDING.after) {
      blade.pressed = 0;
      blade.yieldsUntil = state.tick < blade.yieldsUntil ? NEVER : state.tick + YIELDING.lasts;
    }
    const isYielding = state.tick < blade.yieldsUntil;
    const next = pose + (isSwitchedOn(table, state, when) === isYielding ? -1 : 1);
    if (next < 0 || next > last || isBallAt(state, itemAt(poses, next), -SLACK, Infinity)) continue;
    blade.swing = next / last;
    if (pose === 0 || pose === last) report(tick, 'diverter', diverter, index);
  }
}
