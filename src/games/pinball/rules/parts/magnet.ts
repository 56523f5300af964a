// A coil under the playfield.
import * as v from 'valibot';
import type { MagnetState } from '../state';
import { ID, NAMED, number, PLACE, SCORE } from '../table/fields';
import { toField } from '../table/units';
import { defineKind } from './kind';

export const MAGNET = defineKind(
  v.strictObject({
    kind: v.literal('magnet'),
    ...NAMED,
    ...PLACE,
    /** Of its plate. */
    radius: v.optional(number(20, 60), 36),
    when: v.optional(ID),
    score: v.optional(SCORE, 10),
  }),
  (part, table) => {
    table.magnets.push({ id: part.id, index: part.index, ...toField(part) });
  },
);

export function restingMagnet(): MagnetState {
  return { power: 0, held: 0 };
}
