// A blade that a passing ball sets turning. It scores each time it goes over the top.
import * as v from 'valibot';
import { itemAt } from '../../../../sim/data';
import { TICK_SECONDS } from '../../../../sim/time';
import { scoreShot } from '../scoring';
import { lineOf, NAMED, points, SCORE } from '../table/fields';
import { addPartShot } from '../table/shots';
import type { Tick } from '../table/table';
import { middleOf, toField } from '../table/units';
import { addSwitch, defineKind } from './kind';

/** Turns a second for each m/s of the ball, and the share of its speed that the ball keeps. */
const GEARING = 9;
const SPEED_KEPT = 0.94;
/** It slows by a share of its speed and by a constant, each per second. */
const DRAG = 0.9;
const FRICTION = 1.5;

export const SPINNER = defineKind(
  v.strictObject({
    kind: v.literal('spinner'),
    ...NAMED,
    points: points(2),
    score: v.optional(SCORE, 1),
  }),
  (spinner, table) => {
    const { id, index, score } = spinner;
    const line = lineOf(spinner);
    addSwitch(table, line, ({ state }, ball) => {
      itemAt(state.spinners, index).speed = ball.vy * GEARING;
      ball.vx *= SPEED_KEPT;
      ball.vy *= SPEED_KEPT;
    });
    table.spinners.push({ id, index, score, ...toField(middleOf(line)) });
    addPartShot(table, spinner, 'spinner', middleOf(line));
  },
);

export function turnSpinners(tick: Tick): void {
  const { spinners } = tick.state;
  for (let index = 0; index < spinners.length; index++) {
    const blade = itemAt(spinners, index);
    if (blade.speed === 0) continue;
    const pace = Math.abs(blade.speed);
    const slowed = pace - (pace * DRAG + FRICTION) * TICK_SECONDS;
    blade.speed = slowed > 0 ? Math.sign(blade.speed) * slowed : 0;
    blade.turn += blade.speed * TICK_SECONDS;
    if (Math.abs(blade.turn) <= 0.5) continue;
    blade.turn -= Math.sign(blade.turn);
    const spinner = itemAt(tick.table.spinners, index);
    scoreShot(tick, 'spinner', spinner, spinner, pace / GEARING);
  }
}
