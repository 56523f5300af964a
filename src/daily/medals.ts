import { formatScore } from '../platform/format';
import type { Tallied } from '../save/scores';
import type { Outcome } from '../sim/rules';
import type { Twist } from './schedule';

type Result = Tallied & { outcome: Outcome | null };

/** The score. A duel that is won adds its margin, so that medals can ask for more than a win. */
export function pointsOf({ score, against, outcome }: Result): number {
  return against !== undefined && outcome === 'won' ? score + (score - against) : score;
}

export function medalFor({ medals }: Twist, result: Result): number {
  return medals.filter((points) => pointsOf(result) >= points).length;
}

/** What a medal from 1 to 3 takes, in a word or three. */
export function goalFor({ medals, tuning: { pointsToWin } }: Twist, medal: number): string {
  const points = medals[medal - 1] ?? 0;
  if (pointsToWin === undefined) return formatScore(points);
  if (points < pointsToWin) return `Score ${points}`;
  return points > pointsToWin + 1 ? `Win by ${points - pointsToWin}` : 'Win';
}
