// A table's rules, as its file has them. docs/tables.md says what each field means. Defaults are
// part of the format, and never change.
import * as v from 'valibot';
import {
  choice,
  FLAG,
  ID,
  IDS,
  list,
  NAME,
  number,
  PAIR,
  POINTS,
  SCORE,
  SECONDS,
  text,
  whole,
} from './fields';
import { LockSchema, MissionsSchema } from './modes-schema';

const MOST_RULES = 50;
const SOME_IDS = list(ID, 0, 100);

const SHOT = { id: ID, name: v.optional(NAME), of: IDS, pointer: v.optional(PAIR) };
const GOAL = {
  ...SHOT,
  brief: v.optional(text(200)),
  score: v.optional(SCORE, 30),
  award: v.optional(choice('multiplier', 'kickback', 'extra-ball', 'special')),
};

const GroupSchema = v.strictObject({ ...GOAL, rotates: v.optional(FLAG, false) });
const SequenceSchema = v.strictObject({ ...GOAL, seconds: v.optional(SECONDS, 10) });
const CounterSchema = v.strictObject({ ...GOAL, goal: v.optional(whole(1, 1000), 5) });

const LightSchema = v.strictObject({
  ...GOAL,
  of: v.optional(SOME_IDS, []),
  score: v.optional(SCORE, 0),
  litBy: v.optional(SOME_IDS, []),
  during: v.optional(SOME_IDS, []),
  seconds: v.optional(SECONDS),
  uses: v.optional(whole(1, 1000)),
  lasts: v.optional(choice('ball', 'game'), 'ball'),
});

const BonusItemSchema = v.strictObject({
  name: NAME,
  of: IDS,
  each: POINTS,
  most: v.optional(whole(1, 1000)),
});
const MedalsSchema = v.strictObject({ silver: whole(1, 1e12), gold: whole(1, 1e12) });

export const RulesSchema = v.strictObject({
  goal: v.optional(whole(1, 1_000_000), 1000),
  medals: v.optional(
    v.strictObject({
      'one-ball': v.optional(MedalsSchema),
      'three-ball': v.optional(MedalsSchema),
    }),
    {},
  ),
  shots: v.optional(list(v.strictObject(SHOT), 0, MOST_RULES), []),
  groups: v.optional(list(GroupSchema, 0, MOST_RULES), []),
  sequences: v.optional(list(SequenceSchema, 0, MOST_RULES), []),
  counters: v.optional(list(CounterSchema, 0, MOST_RULES), []),
  lights: v.optional(list(LightSchema, 0, MOST_RULES), []),
  saveSeconds: v.optional(number(0, 60), 10),
  skillShot: v.optional(
    v.strictObject({
      shots: list(ID, 1, 8),
      score: v.optional(POINTS, 100_000),
      pulls: v.optional(list(number(0, 1), 1, 8)),
    }),
  ),
  combos: v.optional(
    v.strictObject({
      shots: IDS,
      seconds: v.optional(SECONDS, 5),
      score: v.optional(POINTS, 50_000),
    }),
  ),
  bonus: v.optional(
    v.strictObject({
      base: v.optional(POINTS, 5000),
      items: v.optional(list(BonusItemSchema, 0, 8)),
    }),
    {},
  ),
  missions: v.optional(MissionsSchema),
  lock: v.optional(LockSchema),
});

export type TableRules = v.InferOutput<typeof RulesSchema>;
export type Group = v.InferOutput<typeof GroupSchema>;
export type Sequence = v.InferOutput<typeof SequenceSchema>;
export type Counter = v.InferOutput<typeof CounterSchema>;
export type Light = v.InferOutput<typeof LightSchema>;
export type BonusItem = v.InferOutput<typeof BonusItemSchema>;
export type Award = NonNullable<Group['award']>;
