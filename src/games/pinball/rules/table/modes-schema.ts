// The missions and multiballs of a table's rules. Defaults are part of the format, and never change.
import * as v from 'valibot';
import { MOST_BALLS } from './cabinet';
import { choice, FLAG, ID, IDS, list, NAME, number, POINTS, SECONDS, text, whole } from './fields';

const CALL = text(60);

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
  id: v.optional(ID),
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

export const MissionsSchema = v.strictObject({
  startAt: ID,
  score: v.optional(POINTS, 250_000),
  list: list(MissionSchema, 1, 12),
  ranks: v.optional(list(NAME, 2, 16)),
  extraBallAfter: v.optional(whole(1, 100)),
  wizard: v.optional(MultiballSchema),
});

export const LockSchema = v.strictObject({
  saucer: ID,
  litBy: IDS,
  score: v.optional(POINTS, 50_000),
  /** Whether balls can be locked during a mission, which then runs on through the multiball. */
  stacks: v.optional(FLAG, false),
  multiball: MultiballSchema,
});

export type Mission = v.InferOutput<typeof MissionSchema>;
export type MultiballRule = v.InferOutput<typeof MultiballSchema>;
