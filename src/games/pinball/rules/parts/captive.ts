// A ball that never leaves its lane. A blow sends it up to a target.
import * as v from 'valibot';
import type { CaptiveState } from '../state';
import { lineOf, NAMED, points, SCORE } from '../table/fields';
import { toField } from '../table/units';
import { defineKind } from './kind';

export const CAPTIVE = defineKind(
  v.strictObject({
    kind: v.literal('captive'),
    ...NAMED,
    /** The ball's centre at rest, and where it touches its target. */
    points: points(2),
    score: v.optional(SCORE, 20),
  }),
  (part, table) => {
    table.captives.push({ id: part.id, index: part.index, ...toField(lineOf(part).from) });
  },
);

export function restingCaptive(): CaptiveState {
  return { travel: 0, speed: 0 };
}
