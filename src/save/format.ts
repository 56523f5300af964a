// What a save holds. A later release may only add optional fields, and unknown ones are kept.
import * as v from 'valibot';
import { byRank, type Finished } from './scores';

export const SAVE_KEY = 'afterglow-arcade';
export const VERSION = 1;
export const INITIALS_LENGTH = 3;
const SCORES_KEPT = 10;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A tie goes to the earlier in the list. */
export function topTen<Entry extends Finished>(entries: readonly Entry[]): Entry[] {
  return entries.toSorted(byRank).slice(0, SCORES_KEPT);
}

/** `Date` alone would take "1" for a year, and 30 February for a day in March. */
function isDate(text: string): boolean {
  const day = text.slice(0, 10);
  return new Date(day).toJSON()?.slice(0, 10) === day && !Number.isNaN(Date.parse(text));
}

/** Valibot takes a list for an object. */
function anObject<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema>> {
  return v.pipe(v.custom<unknown>(isRecord, 'an object'), schema);
}

/** Valibot leaves out the keys `__proto__`, `prototype` and `constructor`. */
function byName<Value>(
  value: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Record<string, Value>> {
  return anObject(v.record(v.string(), value));
}

// Each message completes "… must be".
const TextSchema = v.string('text');
const TextsSchema = v.array(TextSchema, 'a list');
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

const EntrySchema = v.looseObject({
  score: AmountSchema,
  /** The other side's score, in a duel. */
  against: v.optional(AmountSchema),
  seconds: AmountSchema,
  outcome: v.picklist(['won', 'lost'], '"won" or "lost"'),
  loadout: v.optional(TextsSchema),
  date: v.pipe(TextSchema, v.check(isDate, 'a date such as "2026-12-25T14:00:00.000Z"')),
  initials: v.optional(InitialsSchema),
});
const ScoresSchema = v.pipe(
  v.array(anObject(EntrySchema), 'a list'),
  v.transform((entries) => topTen(entries)),
);
const PresetSchema = v.looseObject({ name: TextSchema, tuning: byName(NumberSchema) });

const SettingsSchema = v.looseObject({
  muted: v.optional(v.boolean('true or false'), false),
  /** What the player has changed of the picture. The host checks each value. */
  look: v.optional(byName(v.union([NumberSchema, TextSchema], 'a number or text'))),
  /** The settings page's other choices. The host checks each value. */
  preferences: v.optional(
    byName(v.union([NumberSchema, TextSchema, v.boolean()], 'a number, text, true or false')),
  ),
  /** The keys or pad buttons of each control that the player has remapped. */
  bindings: v.optional(byName(TextsSchema)),
  /** The id of the chosen one, by game. */
  cameras: v.optional(byName(TextSchema)),
  /** The id of the one last played, by game. */
  modes: v.optional(byName(TextSchema)),
  /** The last ones used. */
  initials: v.optional(InitialsSchema),
});

export const SaveSchema = v.looseObject({
  version: v.literal(VERSION, `the number ${VERSION}`),
  settings: v.optional(anObject(SettingsSchema), {}),
  /** By game and then by mode, best first. */
  scores: v.optional(byName(byName(ScoresSchema)), {}),
  /** In seconds, by game and then by mode. The longest run need not be among the best scores. */
  longest: v.optional(byName(byName(AmountSchema))),
  /** By game and then by name. */
  tallies: v.optional(byName(byName(AmountSchema))),
  /** The last one chosen, by game. */
  loadouts: v.optional(byName(TextsSchema)),
  /** By game. */
  presets: v.optional(byName(v.array(anObject(PresetSchema), 'a list'))),
  /** The ids of the journal's changes that this save already holds. */
  applied: v.optional(TextsSchema),
});

export type ScoreEntry = v.InferOutput<typeof EntrySchema>;
export type SaveData = v.InferOutput<typeof SaveSchema>;

export function emptySave(): SaveData {
  return v.parse(SaveSchema, { version: VERSION });
}

export function isNewer(json: unknown): json is { version: number } {
  return isRecord(json) && typeof json.version === 'number' && json.version > VERSION;
}

/** From 0, or -1. An entry is known by its contents, because every read makes new objects. */
export function placeOf(entry: ScoreEntry, entries: readonly ScoreEntry[]): number {
  return entries.findLastIndex(
    ({ date, score, seconds }) =>
      date === entry.date && score === entry.score && seconds === entry.seconds,
  );
}
