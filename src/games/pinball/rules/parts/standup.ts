import * as v from 'valibot';
import { wallShapes } from '../physics/shapes';
import { scoreShot } from '../scoring';
import { lineOf, NAMED, points, SCORE } from '../table/fields';
import { outlineOf } from '../table/outline';
import { addPartShot } from '../table/shots';
import { middleOf } from '../table/units';
import { defineKind } from './kind';
import { addTarget, TARGET_RADIUS } from './target';

export const STANDUP = defineKind(
  v.strictObject({
    kind: v.literal('standup'),
    ...NAMED,
    points: points(2),
    score: v.optional(SCORE, 10),
  }),
  (target, table) => {
    const { id, index } = target;
    const shapes = wallShapes(outlineOf(target), TARGET_RADIUS);
    addTarget(table, shapes, { id, index, surface: 'steel' }, (tick, ball, speed) =>
      scoreShot(tick, 'standup', ball, target, speed),
    );
    addPartShot(table, target, 'target', middleOf(lineOf(target)));
  },
);
