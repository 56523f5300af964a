// The file of a match. docs/tournament.md describes it.
import * as v from 'valibot';
import { choice, list, number, readFields, text, whole } from '../../../../sim/schema';
import { HABIT_NAMES } from './habits';
import { BALL_KINDS } from './kinds';
import { HEADGEAR, TACTICS, VENUES, type Match, type Venue } from './plan';
import { MATCH_SECONDS } from './scoring';

const COLOUR = 'a colour such as "#ff8800"';
const colour = v.pipe(v.string(COLOUR), v.regex(/^#[0-9a-f]{6}$/i, COLOUR));

const RIVAL = v.strictObject({
  habit: choice(...HABIT_NAMES),
  lives: v.optional(whole(1, 12), 3),
  name: v.optional(text(24)),
});

const MATCH = v.strictObject({
  version: v.literal(1, '1'),
  name: text(24),
  summary: text(120),
  venue: choice(...(Object.keys(VENUES) as Venue[])),
  kit: v.strictObject({ shirt: colour, trim: colour, headgear: choice(...HEADGEAR) }),
  tactic: v.optional(choice(...TACTICS), 'turns'),
  ferocity: number(0.3, 3),
  rivals: list(RIVAL, 1, 5),
  balls: list(choice(...BALL_KINDS), 2, 6),
  seconds: whole(5, MATCH_SECONDS),
});

/** Throws an error that names the field at fault. */
export function readMatch(data: unknown): Match {
  return readFields('A match', MATCH, data);
}
