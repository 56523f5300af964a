// A run as it is kept and sent: plain data, from which the same rules play it again.
import { rulesVersionOf, type Game } from '../games/contract/game';
import type { Stage } from '../games/contract/stages';
import { hash } from '../sim/data';
import type { History } from '../sim/history';
import type { Point } from '../sim/math';
import type { Outcome, Setup } from '../sim/rules';
import type { Run } from '../sim/run';
import { SCORE_TICKS, type Change } from '../sim/tape';

/** A recording's is only claimed, until it has been played again. */
export interface Result {
  score: number;
  /** The other side's, in a duel. */
  against?: number;
  /** Null for a run that was recorded before its end. */
  outcome: Outcome | null;
  hash: string;
}

/** A value at tick 0 and after each `every` ticks. */
export interface Series<Value> {
  every: number;
  values: readonly Value[];
}

export interface Recording {
  game: string;
  rulesVersion: number;
  /** Null in a mode without stages. Someone's own stage has no id, and comes with its `file`. */
  stage: { id: string | null; hash: string; file?: object } | null;
  setup: Setup & { loadout: readonly string[] };
  ticks: number;
  changes: readonly Change[];
  result: Result;
  /** These two outlast the rules. Playing it again fills them in. A link has a coarse curve, and no `trace`. */
  scores: Series<number> | null;
  /** Where the player's piece was, if it had one then. */
  trace: Series<Point | null> | null;
}

export function resultOf(run: Run): Result {
  const { score, against, outcome } = run.rules.summary(run.state);
  return { score, ...(against !== undefined && { against }), outcome, hash: hash(run.state) };
}

/** Up to the end of its history. Null if the run's start is unknown. */
export function recordingOf(
  { game, stage }: { game: Game; stage: Stage | null },
  history: History,
): Recording | null {
  const { run, tape, end } = history;
  if (!tape || tape.missing > 0) return null;
  const { seed, mode, tuning, loadout = [], players } = run.setup;
  const hasScores = tape.scores.length * SCORE_TICKS >= end;
  return {
    game: game.id,
    rulesVersion: rulesVersionOf(game, mode),
    stage: stage && {
      id: stage.id,
      hash: hash(stage.file),
      ...(stage.id === null && { file: stage.file }),
    },
    setup: {
      seed,
      mode,
      tuning: { ...tuning },
      loadout: [...loadout],
      ...(players && { players }),
    },
    ticks: end,
    changes: [...tape.changes],
    result: resultOf(history.isRewound ? history.playback(end).run : run),
    scores: hasScores ? { every: SCORE_TICKS, values: [...tape.scores] } : null,
    trace: null,
  };
}

/** Whether this release has the rules and the stage that it was played with. */
export function hasSameRules(recording: Recording, game: Game, stage: Stage | null): boolean {
  return (
    recording.rulesVersion === rulesVersionOf(game, recording.setup.mode) &&
    recording.stage?.hash === (stage ? hash(stage.file) : undefined)
  );
}
