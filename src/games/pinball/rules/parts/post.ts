import * as v from 'valibot';
import { roundShape } from '../physics/shapes';
import { choice, NAMED, number, PLACE } from '../table/fields';
import { addSolid, defineKind } from './kind';

export const POST = defineKind(
  v.strictObject({
    kind: v.literal('post'),
    ...NAMED,
    ...PLACE,
    radius: v.optional(number(3, 40), 5),
    material: v.optional(choice('rubber', 'steel'), 'rubber'),
  }),
  (post, table) => {
    const { id, index, material } = post;
    addSolid(table, [roundShape(post)], { id, index, surface: material });
  },
);
