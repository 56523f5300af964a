import { formatScore } from '../platform/format';

/** A score, and in a duel the other side's. */
export interface Tallied {
  score: number;
  against?: number;
}

export interface Finished extends Tallied {
  seconds: number;
}

/** Best first. Duels go by margin, and then by the shorter time. */
export function byRank(a: Finished, b: Finished): number {
  if (a.against === undefined || b.against === undefined) return b.score - a.score;
  return b.score - b.against - (a.score - a.against) || a.seconds - b.seconds;
}

export function formatResult({ score, against }: Tallied): string {
  return formatScore(score) + (against === undefined ? '' : `–${formatScore(against)}`);
}
