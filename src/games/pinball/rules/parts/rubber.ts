// A band stretched around two posts or more.
import * as v from 'valibot';
import { wallShapes } from '../physics/shapes';
import { NAMED, points } from '../table/fields';
import { outlineOf } from '../table/outline';
import { addSolid, defineKind } from './kind';

/** From a post's centre to the outside of the band. */
export const BAND_RADIUS = 7;

export const RUBBER = defineKind(
  v.strictObject({ kind: v.literal('rubber'), ...NAMED, points: points(2, 12) }),
  ({ id, index, points: posts }, table) => {
    const band = wallShapes(outlineOf({ points: posts, closed: true }), BAND_RADIUS);
    addSolid(table, band, { id, index, surface: 'rubber' });
  },
);
