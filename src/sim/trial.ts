// One bot game, played out of sight to judge a tuning.
import type { Outcome, Rules, Setup } from './rules';
import { Run } from './run';

/** A game that lasts longer is cut off, and has no outcome. */
export const LONGEST_TRIAL_SECONDS = 300;
export const TRIAL_BOT = 'casual';

export interface TrialOrder extends Setup {
  game: string;
  /** The file of its stage, as the game has checked it. */
  stageFile?: object;
}

export interface Result {
  score: number;
  seconds: number;
  outcome: Outcome | null;
}

export function playTrial(rules: Rules, setup: Setup): Result {
  const run = new Run(rules, setup, TRIAL_BOT);
  run.playUntil(LONGEST_TRIAL_SECONDS);
  const { score, outcome } = rules.summary(run.state);
  return { score, seconds: run.seconds, outcome };
}
