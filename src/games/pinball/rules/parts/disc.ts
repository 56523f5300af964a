// A turntable that is flush with the playfield. A ball rolls onto it, and friction acts against the slip
// between the two. So a disc at rest does nothing, and one that grips bends the path into a circle.
import * as v from 'valibot';
import { itemAt } from '../../../../sim/data';
import { clamp, cos, DEGREE, distance, length, sin, TAU, type Point } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import { isCutOut } from '../kickers';
import { isSwitchedOn } from '../lights';
import { STEP_SECONDS } from '../physics/limits';
import { scoreShot } from '../scoring';
import type { DiscState } from '../state';
import { choice, ID, NAMED, number, PLACE, SCORE } from '../table/fields';
import { addPartShot } from '../table/shots';
import type { Tick } from '../table/table';
import { metres, toField } from '../table/units';
import { addZone, defineKind } from './kind';

/** Friction also turns a solid ball, so it takes the slip away 7/2 times as fast as it changes the speed. */
const SLIP_RATIO = 3.5;
/** How fast the motor speeds up and slows down, in radians a second, each second. */
const MOTOR = 80;

export const DISC = defineKind(
  v.strictObject({
    kind: v.literal('disc'),
    ...NAMED,
    ...PLACE,
    radius: v.optional(number(25, 150), 55),
    turns: v.optional(choice('anticlockwise', 'clockwise'), 'anticlockwise'),
    when: v.optional(ID),
    score: v.optional(SCORE, 5),
  }),
  (part, table) => {
    const { id, index, x, y, radius, when } = part;
    const slope = table.knobs.gravity.slope ?? 0;
    const disc = {
      id,
      index,
      when,
      ...toField(part),
      radius: metres(radius),
      way: part.turns === 'clockwise' ? -1 : 1,
      weight: cos(slope * DEGREE) / sin(slope * DEGREE),
    };
    table.discs.push(disc);
    addZone(table, { x, y, radius }, (tick, ball, was) => {
      if (itemAt(tick.state.discs, index).spin === 0 || distance(was, disc) <= disc.radius) return;
      tick.state.kicks.disc++;
      scoreShot(tick, 'disc', ball, part, length(ball.vx, ball.vy));
    });
    addPartShot(table, part, 'disc', { x, y });
  },
);

export function restingDisc(): DiscState {
  return { angle: 0, spin: 0 };
}

/** Changes the velocity and the skid of a ball at `at` by one step of friction from the disc under it. */
export function dragBall(
  { state, table, tuning }: Tick,
  skid: Point,
  at: Point,
  velocity: Point,
): void {
  for (const disc of table.discs) {
    if (length(at.x - disc.x, at.y - disc.y) >= disc.radius) continue;
    const { spin } = itemAt(state.discs, disc.index);
    const slipX = skid.x + spin * (at.y - disc.y);
    const slipY = skid.y - spin * (at.x - disc.x);
    const slip = length(slipX, slipY);
    if (slip === 0) return;
    const most = tuning.friction * tuning.gravity * disc.weight * STEP_SECONDS;
    const share = Math.min(most / slip, 1 / SLIP_RATIO);
    velocity.x -= share * slipX;
    velocity.y -= share * slipY;
    skid.x -= SLIP_RATIO * share * slipX;
    skid.y -= SLIP_RATIO * share * slipY;
    return;
  }
  skid.x = skid.y = 0;
}

export function turnDiscs({ state, table, tuning }: Tick): void {
  for (const { index, when, way } of table.discs) {
    const disc = itemAt(state.discs, index);
    const isOn = !isCutOut(state, 'disc') && isSwitchedOn(table, state, when);
    const wanted = isOn ? (way * tuning.discSpeed * TAU) / 60 : 0;
    const change = MOTOR * TICK_SECONDS;
    disc.spin = clamp(wanted, disc.spin - change, disc.spin + change);
    disc.angle = (disc.angle + disc.spin * TICK_SECONDS) % TAU;
  }
}
