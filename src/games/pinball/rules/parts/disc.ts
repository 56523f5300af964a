// A turntable that is flush with the playfield.
import * as v from 'valibot';
import type { DiscState } from '../state';
import { ID, NAMED, number, PLACE, SCORE } from '../table/fields';
import { toField } from '../table/units';
import { defineKind } from './kind';

export const DISC = defineKind(
  v.strictObject({
    kind: v.literal('disc'),
    ...NAMED,
    ...PLACE,
    radius: v.optional(number(25, 90), 55),
    when: v.optional(ID),
    score: v.optional(SCORE, 5),
  }),
  (part, table) => {
    table.discs.push({ id: part.id, index: part.index, ...toField(part) });
  },
);

export function restingDisc(): DiscState {
  return { angle: 0, spin: 0 };
}
