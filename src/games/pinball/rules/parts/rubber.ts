// A band stretched around two posts or more.
import * as v from 'valibot';
import { wallShapes } from '../physics/shapes';
import { BAND_RADIUS } from '../table/cabinet';
import { NAMED, points } from '../table/fields';
import { outlineOf } from '../table/outline';
import { addSolid, defineKind } from './kind';

export const RUBBER = defineKind(
  v.strictObject({ kind: v.literal('rubber'), ...NAMED, points: points(2, 12) }),
  ({ id, index, points: posts }, table) => {
    const band = wallShapes(outlineOf({ points: posts, closed: true }), BAND_RADIUS);
    addSolid(table, band, { id, index, surface: 'rubber' });
  },
);
