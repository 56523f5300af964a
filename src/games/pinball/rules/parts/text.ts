// Lettering, printed on whatever is at its place: the playfield or a plastic.
import * as v from 'valibot';
import { ANGLE, choice, NAMED, number, PLACE, text } from '../table/fields';
import { defineKind } from './kind';

export const TEXT = defineKind(
  v.strictObject({
    kind: v.literal('text'),
    ...NAMED,
    ...PLACE,
    /** The table's name if there is none. */
    text: v.optional(text(40)),
    size: v.optional(number(4, 80), 14),
    angle: v.optional(ANGLE, 0),
    style: v.optional(choice('plain', 'bold', 'logo'), 'plain'),
  }),
);
