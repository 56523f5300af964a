// A model from the theme. It is out of the ball's way.
import * as v from 'valibot';
import { ANGLE, choice, ID, NAMED, PLACE } from '../table/fields';
import { defineKind } from './kind';

export const TOY = defineKind(
  v.strictObject({
    kind: v.literal('toy'),
    ...NAMED,
    ...PLACE,
    model: v.optional(
      choice(
        'flasher',
        'medallion',
        'planet',
        'rocket',
        'ufo',
        'wheel',
        'carousel',
        'crucible',
        'gear',
        'gauge',
      ),
      'flasher',
    ),
    angle: v.optional(ANGLE, 0),
    /** The id of the part or rule that sets it off. */
    shows: v.optional(ID),
  }),
);
