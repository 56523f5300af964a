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

/** What a game's `rules/index.ts` exports. A mode's own rules are named after it, as `endlessRules` is. */
export interface RulesModule {
  rules?: Rules;
  rulesFor?(file: object): Rules | Promise<Rules>;
  [ownRules: `${string}Rules`]: Rules | undefined;
}

export interface Result {
  score: number;
  seconds: number;
  outcome: Outcome | null;
}

/** A worker cannot load the catalogue, so it finds an order's rules by their names. */
export async function rulesIn(
  module: RulesModule | undefined,
  { game, mode, stageFile }: Pick<TrialOrder, 'game' | 'mode' | 'stageFile'>,
): Promise<Rules> {
  const name = mode.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const rules = stageFile
    ? await module?.rulesFor?.(stageFile)
    : (module?.[`${name}Rules`] ?? module?.rules);
  if (!rules) throw new Error(`The game "${game}" has no rules.`);
  return rules;
}

export function playTrial(rules: Rules, setup: Setup): Result {
  const run = new Run(rules, setup, TRIAL_BOT);
  run.playUntil(LONGEST_TRIAL_SECONDS);
  const { score, outcome } = rules.summary(run.state);
  return { score, seconds: run.seconds, outcome };
}
