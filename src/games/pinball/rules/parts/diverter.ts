// A blade that swings, and so sends a ball one way or another.
import * as v from 'valibot';
import type { DiverterState } from '../state';
import { ID, lineOf, NAMED, points } from '../table/fields';
import { toField } from '../table/units';
import { defineKind } from './kind';

export const DIVERTER = defineKind(
  v.strictObject({
    kind: v.literal('diverter'),
    ...NAMED,
    /** Its hinge, its tip at rest, and the way that it points when swung. */
    points: points(3),
    when: v.optional(ID),
  }),
  (part, table) => {
    table.diverters.push({ id: part.id, index: part.index, ...toField(lineOf(part).from) });
  },
);

export function restingDiverter(): DiverterState {
  return { swing: 0 };
}
