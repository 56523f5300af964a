// A guide of steel or wood, or of felt that deadens the ball. A point's third number rounds its corner.
import * as v from 'valibot';
import { wallShapes } from '../physics/shapes';
import { WALL_RADIUS } from '../table/cabinet';
import { choice, FLAG, NAMED, path } from '../table/fields';
import { outlineOf } from '../table/outline';
import { addSolid, defineKind } from './kind';

export const WALL = defineKind(
  v.strictObject({
    kind: v.literal('wall'),
    ...NAMED,
    points: path('rounding', 0, 2000, 0.5),
    closed: v.optional(FLAG, false),
    material: v.optional(choice('steel', 'wood', 'felt'), 'steel'),
  }),
  (wall, table) => {
    const { id, index, material } = wall;
    addSolid(table, wallShapes(outlineOf(wall), WALL_RADIUS), { id, index, surface: material });
  },
);
