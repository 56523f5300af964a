// The part of a waiting run that lets play go on. It is good only for the rules that made it.
import * as v from 'valibot';
import type { Game } from '../games/contract/game';
import type { WaitingRun } from '../save/waiting-runs';
import { isRecord } from '../save/format';
import { hash } from '../sim/data';
import { UNRANKED_REASONS } from './ranking';

const CheckpointSchema = v.object({
  rulesVersion: v.number(),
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
  firstTuning: v.nullable(v.record(v.string(), v.number())),
  hasMixedTerms: v.boolean(),
});

export type Checkpoint = v.InferOutput<typeof CheckpointSchema>;

/** Null if this release cannot play on from it. */
export function checkpointOf(waiting: WaitingRun, game: Game): Checkpoint | null {
  const { success, output } = v.safeParse(CheckpointSchema, waiting.checkpoint);
  const isSound = success && hash(output.state) === output.hash;
  return isSound && output.rulesVersion === game.rulesVersion ? output : null;
}

/** Whether a later release stored it, which may be open in another tab. */
export function isFromLaterRules({ checkpoint }: WaitingRun, game: Game): boolean {
  return isRecord(checkpoint) && Number(checkpoint.rulesVersion) > game.rulesVersion;
}
