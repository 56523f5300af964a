// What a save holds. A later release may only add optional fields, and unknown ones are kept.
import * as v from 'valibot';
import type { Tuning } from '../sim/knobs';
import { byRank, type Finished } from './scores';
import { meantField } from './spelling';

export const SAVE_KEY = 'afterglow-arcade';
export const VERSION = 1;
export const INITIALS_LENGTH = 3;
const SCORES_KEPT = 10;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A tie goes to the earlier in the list. */
export function topTen<Entry extends Finished>(
  entries: readonly Entry[],
  count = SCORES_KEPT,
): Entry[] {
  return entries.toSorted(byRank).slice(0, count);
}

/** `Date` alone would take "1" for a year, and 30 February for a day in March. */
function isDate(text: string): boolean {
  const day = text.slice(0, 10);
  const isTime = [day, text].every((each) => !Number.isNaN(Date.parse(each)));
  return isTime && new Date(day).toISOString().slice(0, 10) === day;
}

/** Every object has these already, so one that is looked up by them gives a function. */
function isReserved(name: string): boolean {
  return name in Object.prototype || name === 'prototype';
}

/** The issue of a misspelt field has the right name as its `expected`. */
function anObject<Schema extends v.GenericSchema>(
  schema: Schema,
  fields: readonly string[] = [],
): v.GenericSchema<unknown, v.InferOutput<Schema>> {
  // Valibot would take a list for an object, and leave out some reserved keys without a word.
  const keys = v.rawCheck<unknown>(({ dataset: { value: input }, addIssue }) => {
    if (!isRecord(input)) return addIssue({ message: 'an object' });
    for (const [key, value] of Object.entries(input)) {
      const expected = meantField(key, input, fields);
      if (!expected && !isReserved(key)) continue;
      addIssue({
        input: key,
        expected,
        message: expected ? `spelt "${expected}"` : UNRESERVED,
        path: [{ type: 'object', origin: 'key', input, key, value }],
      });
    }
  });
  return v.pipe(v.unknown(), keys, schema);
}

function withFields<const Fields extends v.ObjectEntries>(
  fields: Fields,
): v.GenericSchema<unknown, v.InferOutput<v.LooseObjectSchema<Fields, undefined>>> {
  return anObject(v.looseObject(fields), Object.keys(fields));
}

function byName<Value>(
  value: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Record<string, Value>> {
  return anObject(v.record(v.string(), value));
}

// Each message completes "… must be".
const UNRESERVED = 'a name that JavaScript does not reserve';
const TextSchema = v.string('text');
const NameSchema = v.pipe(
  TextSchema,
  v.check((name) => !isReserved(name), UNRESERVED),
);
const NamesSchema = v.array(NameSchema, 'a list');
const NumberSchema = v.pipe(v.number('a number'), v.finite('a finite number'));
const AmountSchema = v.pipe(
  v.number('a number'),
  v.minValue(0, 'at least 0'),
  v.maxValue(Number.MAX_SAFE_INTEGER, `at most ${Number.MAX_SAFE_INTEGER}`),
);
const InitialsSchema = v.pipe(
  TextSchema,
  v.check((text) => [...text].length <= INITIALS_LENGTH, 'three characters at most'),
);

const DateSchema = v.pipe(TextSchema, v.check(isDate, 'a date such as "2026-12-25T14:00:00.000Z"'));

const EntrySchema = withFields({
  score: AmountSchema,
  /** The other side's score, in a duel. */
  against: v.optional(AmountSchema),
  seconds: AmountSchema,
  outcome: v.picklist(['won', 'lost'], '"won" or "lost"'),
  loadout: v.optional(NamesSchema),
  date: DateSchema,
  initials: v.optional(InitialsSchema),
  /** That of someone's own stage, which may be gone by now. */
  stageName: v.optional(TextSchema),
});
const ScoresSchema = v.pipe(
  v.array(EntrySchema, 'a list'),
  v.transform((entries) => topTen(entries)),
);
const PresetSchema = withFields({ name: TextSchema, tuning: byName(NumberSchema) });

const SettingsSchema = withFields({
  muted: v.optional(v.boolean('true or false'), false),
  /** What the player has changed of the picture. The host checks each value. */
  look: v.optional(byName(v.union([NumberSchema, NameSchema], 'a number or text'))),
  /** The settings page's other choices. The host checks each value. */
  preferences: v.optional(
    byName(v.union([NumberSchema, NameSchema, v.boolean()], 'a number, text, true or false')),
  ),
  /** The keys or pad buttons of each control that the player has remapped. */
  bindings: v.optional(byName(NamesSchema)),
  /** The id of the chosen one, by game. */
  cameras: v.optional(byName(NameSchema)),
  /** The id of the one last played, by game. */
  modes: v.optional(byName(NameSchema)),
  /** Likewise. */
  stages: v.optional(byName(NameSchema)),
  /** The last ones used. */
  initials: v.optional(InitialsSchema),
});

export const SAVE_FIELDS = {
  version: v.literal(VERSION, `the number ${VERSION}`),
  settings: v.optional(SettingsSchema, {}),
  /** By game and then by list, best first. A list is a mode's, `mode/stage` or `daily/date`. */
  scores: v.optional(byName(byName(ScoresSchema)), {}),
  /** Likewise: those of the best ten runs without gear that `scores` has no room for. */
  basicScores: v.optional(byName(byName(ScoresSchema))),
  /** In seconds, by game and then by list. The longest run need not be among the best scores. */
  longest: v.optional(byName(byName(AmountSchema))),
  /**
   * The best so far, from 1 for bronze to 3 for gold, by game and then by list. 0 is for a stage that was finished
   * without one, and has opened others. Those of the experiments are here too.
   */
  medals: v.optional(byName(byName(AmountSchema))),
  /** By game and then by name. */
  tallies: v.optional(byName(byName(AmountSchema))),
  /** The last one chosen, by game. */
  loadouts: v.optional(byName(NamesSchema)),
  /** By game. */
  presets: v.optional(byName(v.array(PresetSchema, 'a list'))),
  /** The dates whose daily challenge was played on that very day. Streaks are counted from them. */
  daysPlayed: v.optional(NamesSchema),
  /** When each was earned, by game and then by id. The arcade's own are under `arcade`. */
  achievements: v.optional(byName(byName(DateSchema))),
  /** The ids of the journal's changes that this save already holds. */
  applied: v.optional(NamesSchema),
};
export const SaveSchema = withFields(SAVE_FIELDS);

export type ScoreEntry = v.InferOutput<typeof EntrySchema>;
export type SaveData = v.InferOutput<typeof SaveSchema>;

export interface OwnPreset {
  name: string;
  /** Every knob, so that a later change of a default does not change the preset. */
  tuning: Tuning;
}

export function emptySave(): SaveData {
  return v.parse(SaveSchema, { version: VERSION });
}

export function isNewer(json: unknown): json is { version: number } {
  return isRecord(json) && typeof json.version === 'number' && json.version > VERSION;
}

/** An entry is known by its contents, because every read makes new objects. */
export function isSameRun(first: ScoreEntry, second: ScoreEntry): boolean {
  return (['date', 'score', 'against', 'seconds', 'loadout'] as const).every(
    (field) => String(first[field] ?? '') === String(second[field] ?? ''),
  );
}

/** From 0, or -1. */
export function placeOf(entry: ScoreEntry, entries: readonly ScoreEntry[]): number {
  return entries.findLastIndex((each) => isSameRun(each, entry));
}
