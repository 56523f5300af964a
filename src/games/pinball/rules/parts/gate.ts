// A flap that lets a ball through forward only.
import * as v from 'valibot';
import { length } from '../../../../sim/math';
import { Straight } from '../physics/shapes';
import { scoreShot } from '../scoring';
import { WALL_RADIUS } from '../table/cabinet';
import { lineOf, NAMED, points, SCORE } from '../table/fields';
import { addPartShot } from '../table/shots';
import { lineToField, metres, middleOf } from '../table/units';
import { addSolid, addSwitch, defineKind } from './kind';

export const GATE = defineKind(
  v.strictObject({
    kind: v.literal('gate'),
    ...NAMED,
    points: points(2),
    score: v.optional(SCORE, 0),
  }),
  (gate, table) => {
    const { id, index } = gate;
    const line = lineOf(gate);
    const { from, to } = lineToField(line);
    const flap = new Straight(from, to, metres(WALL_RADIUS), true);
    addSolid(table, [flap], { id, index, surface: 'gate', isOneWay: true });
    addSwitch(table, line, (tick, ball, isForward) => {
      if (isForward) scoreShot(tick, 'gate', ball, gate, length(ball.vx, ball.vy));
    });
    addPartShot(table, gate, 'gate', middleOf(line));
  },
);
