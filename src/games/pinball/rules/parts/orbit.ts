// Two unseen lines that one ball must cross forward, the second soon after the first.
import * as v from 'valibot';
import { ticks } from '../../../../sim/time';
import { NEVER } from '../never';
import { scoreShot } from '../scoring';
import { lineOf, NAMED, number, points, SCORE } from '../table/fields';
import { addPartShot } from '../table/shots';
import { middleOf } from '../table/units';
import { addSwitch, defineKind } from './kind';

export const ORBIT = defineKind(
  v.strictObject({
    kind: v.literal('orbit'),
    ...NAMED,
    points: points(2),
    exit: points(2),
    seconds: v.optional(number(0.1, 30), 3),
    score: v.optional(SCORE, 75),
  }),
  (orbit, table) => {
    const { index, seconds } = orbit;
    addSwitch(table, lineOf(orbit), ({ state }, { orbit: lap }, isForward) => {
      if (isForward) Object.assign(lap, { index, enteredAt: state.tick });
      else if (lap.index === index) lap.enteredAt = NEVER;
    });
    addSwitch(table, lineOf({ points: orbit.exit }), (tick, ball, isForward) => {
      const lap = ball.orbit;
      if (lap.index !== index) return;
      if (isForward && tick.state.tick - lap.enteredAt < ticks(seconds))
        scoreShot(tick, 'orbit', ball, orbit);
      lap.enteredAt = NEVER;
    });
    table.orbits.push(orbit.id);
    addPartShot(table, orbit, 'orbit', middleOf(lineOf(orbit)));
  },
);
