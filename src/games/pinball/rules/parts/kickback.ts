// A coil at the foot of an outlane, in Three balls. It fires once, and an award lights it again.
import * as v from 'valibot';
import { isDead } from '../kickers';
import { ANGLE, kickAt, NAMED, number, PLACE } from '../table/fields';
import { toField } from '../table/units';
import { report } from '../tick';
import { addZone, defineKind } from './kind';

const KICKBACK_RADIUS = 16;

export const KICKBACK = defineKind(
  v.strictObject({
    kind: v.literal('kickback'),
    ...NAMED,
    ...PLACE,
    angle: v.optional(ANGLE, 0),
    /** How far up the table the kick would carry a ball, at any gravity. */
    lift: v.optional(number(20, 900), 220),
  }),
  ({ index, x, y, angle, lift }, table) => {
    const coil = toField({ x, y });
    table.kickbacks.push(coil);
    addZone(table, { x, y, radius: KICKBACK_RADIUS }, (tick, ball) => {
      const { state, tuning } = tick;
      const lit = state.threeBall?.turn.kickbacksLit;
      if (!lit?.[index] || ball.vy >= 0 || isDead(state, 'kickback')) return;
      const speed = Math.sqrt(2 * tuning.gravity * (lift / 1000));
      ball.x = coil.x;
      ({ x: ball.vx, y: ball.vy } = kickAt(angle, speed));
      ball.spin = 0;
      lit[index] = false;
      state.kicks.kickback++;
      report(tick, 'kickback', ball, index, speed);
    });
  },
);
