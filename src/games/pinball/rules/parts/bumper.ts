import * as v from 'valibot';
import { roundShape } from '../physics/shapes';
import { scoreShot } from '../scoring';
import { NAMED, number, PLACE, SCORE } from '../table/fields';
import { addPartShot } from '../table/shots';
import { defineKind } from './kind';
import { addTarget } from './target';

export const BUMPER = defineKind(
  v.strictObject({
    kind: v.literal('bumper'),
    ...NAMED,
    ...PLACE,
    radius: v.optional(number(15, 50), 26),
    score: v.optional(SCORE, 5),
  }),
  (bumper, table) => {
    const { id, index, x, y } = bumper;
    const solid = { id, index, surface: 'bumper', kicker: 'bumper' } as const;
    addTarget(table, [roundShape(bumper)], solid, (tick, ball, speed) =>
      scoreShot(tick, 'bumper', ball, bumper, speed),
    );
    addPartShot(table, bumper, 'bumper', { x, y });
  },
);
