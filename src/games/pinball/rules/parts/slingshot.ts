// Three posts with rubber around them. The face between the first two kicks.
import * as v from 'valibot';
import { addTarget } from './target';
import { wallShapes } from '../physics/shapes';
import { scoreShot } from '../scoring';
import { lineOf, NAMED, points, SCORE } from '../table/fields';
import { outlineOf } from '../table/outline';
import { addPartShot } from '../table/shots';
import { middleOf } from '../table/units';
import { addSolid, defineKind } from './kind';
import { BAND_RADIUS } from '../table/cabinet';

export const SLINGSHOT = defineKind(
  v.strictObject({
    kind: v.literal('slingshot'),
    ...NAMED,
    points: points(3),
    score: v.optional(SCORE, 3),
  }),
  (slingshot, table) => {
    const { id, index } = slingshot;
    const band = wallShapes(outlineOf({ ...slingshot, closed: true }), BAND_RADIUS);
    const face = { id, index, surface: 'slingshot', kicker: 'slingshot' } as const;
    addTarget(table, band.slice(0, 1), face, (tick, ball, speed) =>
      scoreShot(tick, 'slingshot', ball, slingshot, speed),
    );
    addSolid(table, band.slice(1), { id, index, surface: 'rubber' });
    addPartShot(table, slingshot, 'slingshot', middleOf(lineOf(slingshot)));
  },
);
