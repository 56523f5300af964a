// Bronze is for finishing: passing the goal in One ball, or playing out all of Three balls.
import type { PinballState } from './state';
import type { TableRules } from './table/rules-schema';

/** For a file that sets none: multiples of the goal, and scores. */
const USUAL = {
  oneBall: { silver: 2, gold: 4 },
  threeBall: { silver: 1_000_000, gold: 3_000_000 },
};

function scoresFor(
  { medals, goal }: TableRules,
  isOneBall: boolean,
): { silver: number; gold: number } {
  if (!isOneBall) return medals['three-ball'] ?? USUAL.threeBall;
  const { silver, gold } = USUAL.oneBall;
  return medals['one-ball'] ?? { silver: silver * goal, gold: gold * goal };
}

export function medalOf(
  rules: TableRules,
  { score, goal, outcome, waiting }: PinballState,
): number {
  if (waiting.length > 0) return 0;
  const { silver, gold } = scoresFor(rules, goal !== null);
  if (goal !== null && score < goal) return 0;
  if (score >= silver) return score >= gold ? 3 : 2;
  return Number(goal !== null || outcome !== null);
}

export function medalScores({ rules }: { rules: TableRules }, mode: string): (number | null)[] {
  const { silver, gold } = scoresFor(rules, mode === 'one-ball');
  return [null, silver, gold];
}

/** What bronze, silver and gold take, in words. */
export function medalGoals(
  { rules }: { rules: TableRules },
  mode: string,
): [string, string, string] {
  const isOneBall = mode === 'one-ball';
  const { silver, gold } = scoresFor(rules, isOneBall);
  const words = (score: number): string => `Score ${score.toLocaleString('en-US')}`;
  return [isOneBall ? words(rules.goal) : 'Play all three balls', words(silver), words(gold)];
}
