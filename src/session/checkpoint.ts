// The part of a waiting run that lets play go on. It is good only for the rules that made it.
import * as v from 'valibot';
import { modeOf, rulesVersionOf, type Game } from '../games/contract/game';
import type { Stage } from '../games/contract/stages';
import type { WaitingRun } from '../save/waiting-runs';
import { isRecord } from '../save/format';
import { hash } from '../sim/data';
import type { Tuning } from '../sim/knobs';
import type { Change, Given } from '../sim/tape';
import { UNRANKED_REASONS } from './ranking';
import { selectionOf } from './records';

export const CheckpointSchema = v.object({
  rulesVersion: v.number(),
  /** That of its stage's file, which the rules are made from. */
  stageHash: v.optional(v.string()),
  /** The session's options, and its challenge, as links. */
  link: v.string(),
  challenge: v.nullable(v.string()),
  seed: v.number(),
  ticks: v.pipe(v.number(), v.integer(), v.minValue(0)),
  state: v.custom<object>(isRecord),
  /** The state's, to tell one that is damaged. */
  hash: v.string(),
  unranked: v.nullable(v.picklist(UNRANKED_REASONS)),
  isAided: v.boolean(),
  hadStandIn: v.optional(v.boolean()),
  firstTuning: v.nullable(v.record(v.string(), v.number())),
  hasMixedTerms: v.boolean(),
  /** A `TapeRecord`. A run goes on without one that is missing or damaged. */
  tape: v.optional(v.unknown()),
  tapeHash: v.optional(v.unknown()),
});

export type Checkpoint = v.InferOutput<typeof CheckpointSchema>;

export interface TapeRecord {
  /** The setup's. */
  tuning: Tuning;
  scores: number[];
  /** How many parts are packed, and how many of their changes count. */
  parts: number;
  packed: number;
  latest: Change[];
  /** What all the changes add up to. */
  last: Given;
}

export function tapeRecordOf({ tape, tapeHash }: Checkpoint): TapeRecord | null {
  return tape && hash(tape) === tapeHash ? (tape as TapeRecord) : null;
}

/** Null if this release cannot play on from it. A change to its stage shows only once that is `loaded`. */
export function checkpointOf(
  waiting: WaitingRun,
  game: Game,
  loaded?: Stage | null,
): Checkpoint | null {
  const { mode, stage } = selectionOf(game, waiting.earnings);
  // Someone's own stage is in the checkpoint's link.
  const isAtHand = waiting.earnings.stageName ?? game.stages?.ids.includes(stage ?? '');
  if (modeOf(game, mode).hasStages && !isAtHand) return null;
  const { success, output } = v.safeParse(CheckpointSchema, waiting.checkpoint);
  const isSound = success && hash(output.state) === output.hash;
  if (!isSound || output.rulesVersion !== rulesVersionOf(game, mode)) return null;
  const isComparable = output.stageHash && loaded && loaded.id === stage;
  return isComparable && output.stageHash !== hash(loaded.file) ? null : output;
}

/** Whether a later release stored it, which may be open in another tab. */
export function isFromLaterRules({ checkpoint, earnings }: WaitingRun, game: Game): boolean {
  return (
    isRecord(checkpoint) && Number(checkpoint.rulesVersion) > rulesVersionOf(game, earnings.mode)
  );
}
