// A challenge is a link with a result to beat. It holds only for a run on the link's own terms.
import type { VNode } from 'preact';
import { byRank, type Finished } from '../save/scores';
import { isSameData } from '../sim/data';
import type { Run } from '../sim/run';
import type { LoadedGame } from './game-loader';
import type { RunOptions, Target } from './links';

export type Terms = Omit<RunOptions, 'beat'>;

/** The recorded run that set a challenge's result, which makes it a race. */
export interface Rival {
  beat: Target;
  /** The link's option that holds it. */
  source: Record<string, string>;
  /** Its ghost at the tick of `run`, over the finished picture. */
  draw(loaded: LoadedGame, run: Run): void;
  /** Its parts of the title, the title's menu, the HUD and the results. */
  renderIntro(): VNode;
  renderWatchButton(): VNode;
  renderGap(run: Run): VNode;
  renderVerdict(run: Run, isAided: boolean): VNode;
}

export interface Challenge extends Terms {
  beat: Target;
  rival?: Rival;
}

export type Verdict = 'beaten' | 'matched' | 'missed';

export function challengeIn({ beat, ...terms }: RunOptions): Challenge | null {
  return beat && { ...terms, beat };
}

/** A challenge that names no seed may be played on any. */
export function meetsTerms(
  challenge: Terms,
  { mode, stage, seed, tuning, loadout, players }: Terms,
): boolean {
  return (
    mode === challenge.mode &&
    stage === challenge.stage &&
    players === challenge.players &&
    seed === (challenge.seed ?? seed) &&
    isSameData(tuning, challenge.tuning) &&
    isSameData(loadout, challenge.loadout)
  );
}

/** With the time as a link holds it, which still tells one tick from the next. */
function resultOf(run: Run): Finished {
  const { score, against } = run.rules.summary(run.state);
  return { score, against, seconds: Number(run.seconds.toFixed(3)) };
}

export function targetOf(run: Run): Target {
  const result = resultOf(run);
  return result.against === undefined ? { score: result.score } : result;
}

/** As the high scores are ranked. */
export function judge(run: Run, beat: Target): Verdict {
  const result = resultOf(run);
  const order = byRank(result, { ...beat, seconds: beat.seconds ?? result.seconds });
  return order < 0 ? 'beaten' : order > 0 ? 'missed' : 'matched';
}
