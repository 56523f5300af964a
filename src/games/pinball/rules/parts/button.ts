// A star in the playfield that a ball presses as it rolls over.
import * as v from 'valibot';
import { NAMED, PLACE, SCORE } from '../table/fields';
import { defineKind } from './kind';

export const BUTTON_RADIUS = 11;

export const BUTTON = defineKind(
  v.strictObject({ kind: v.literal('button'), ...NAMED, ...PLACE, score: v.optional(SCORE, 5) }),
);
