// A table's rules, as its file has them. docs/tables.md says what each field means. Defaults are
// part of the format, and never change.
import * as v from 'valibot';
import { MOST_BALLS } from './cabinet';
import { choice, FLAG, ID, list, NAME, number, PAIR, SCORE, text, whole } from './fields';

const MOST_RULES = 50;
const IDS = list(ID, 1, 100);
/** In Three balls, as it is paid. */
const POINTS = whole(0, 100_000_000);
const SECONDS = number(1, 600);
const CALL = text(60);

const SHOT = { id: ID, name: v.optional(NAME), of: IDS, pointer: v.optional(PAIR) };
const GOAL = {
  ...SHOT,
  score: v.optional(SCORE, 30),
  award: v.optional(choice('multiplier', 'kickback', 'extra-ball')),
};

const GroupSchema = v.strictObject({ ...GOAL, rotates: v.optional(FLAG, false) });
const SequenceSchema = v.strictObject({ ...GOAL, seconds: v.optional(SECONDS, 10) });
const CounterSchema = v.strictObject({ ...GOAL, goal: v.optional(whole(1, 1000), 5) });

const MissionSchema = v.strictObject({
  id: v.optional(ID),
  name: NAME,
  brief: v.optional(text(200)),
  shots: IDS,
  order: v.optional(choice('any', 'listed', 'alternating', 'roving'), 'any'),
  goal: v.optional(whole(1, 1000), 3),
  seconds: v.optional(SECONDS, 60),
  score: v.optional(POINTS, 100_000),
  rise: v.optional(POINTS, 0),
  fallPerSecond: v.optional(POINTS, 0),
  call: v.optional(CALL, 'Shoot the {shot}'),
});

const MultiballSchema = v.strictObject({
  name: v.optional(NAME, 'Multiball'),
  balls: v.optional(whole(2, MOST_BALLS), 3),
  shots: IDS,
  /** Without it, each of the shots is to be made once. */
  jackpots: v.optional(whole(1, 100)),
  jackpot: v.optional(POINTS, 300_000),
  superJackpot: v.optional(POINTS, 1_500_000),
  saveSeconds: v.optional(number(0, 60), 14),
  call: v.optional(CALL, 'Shoot the {shot}'),
});

const BonusItemSchema = v.strictObject({ name: NAME, of: IDS, each: POINTS });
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
  missions: v.optional(
    v.strictObject({
      startAt: ID,
      score: v.optional(POINTS, 250_000),
      list: list(MissionSchema, 1, 12),
      ranks: v.optional(list(NAME, 2, 16)),
      extraBallAfter: v.optional(whole(1, 100)),
      wizard: v.optional(MultiballSchema),
    }),
  ),
  lock: v.optional(
    v.strictObject({
      saucer: ID,
      litBy: IDS,
      score: v.optional(POINTS, 50_000),
      multiball: MultiballSchema,
    }),
  ),
});

export type TableRules = v.InferOutput<typeof RulesSchema>;
export type Group = v.InferOutput<typeof GroupSchema>;
export type Sequence = v.InferOutput<typeof SequenceSchema>;
export type Counter = v.InferOutput<typeof CounterSchema>;
export type Mission = v.InferOutput<typeof MissionSchema>;
export type MultiballRule = v.InferOutput<typeof MultiballSchema>;
export type BonusItem = v.InferOutput<typeof BonusItemSchema>;
export type Award = NonNullable<Group['award']>;
