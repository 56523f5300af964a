// A lamp under a lens in the playfield. The ball rolls over it.
import * as v from 'valibot';
import { ANGLE, choice, ID, NAMED, number, PLACE, text, whole } from '../table/fields';
import { defineKind } from './kind';

export const INSERT = defineKind(
  v.strictObject({
    kind: v.literal('insert'),
    ...NAMED,
    ...PLACE,
    shape: v.optional(choice('round', 'hexagon', 'plate', 'arrow', 'chevron', 'shot'), 'round'),
    size: v.optional(number(4, 40), 10),
    angle: v.optional(ANGLE, 0),
    label: v.optional(text(12)),
    /** The id of the part, rule or mission that it follows. */
    shows: v.optional(ID),
    /** Or a state of the game. */
    status: v.optional(
      choice('ball-save', 'bonus', 'extra-ball', 'lock', 'multiplier', 'progress'),
    ),
    /** Which lock, multiplier, step of the bonus, tenth of the progress, or count of a counter. */
    number: v.optional(whole(1, 1000), 1),
  }),
);
