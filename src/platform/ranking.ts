import { formatScore } from './format';

/** A score, and in a duel the other side's. */
export interface Tallied {
  score: number;
  against?: number;
}

interface Finished extends Tallied {
  seconds: number;
}

/** Best first. Duels go by margin, and then the quicker win or the longer fight is the better. */
export function byRank(a: Finished, b: Finished): number {
  if (a.against === undefined || b.against === undefined) return b.score - a.score;
  const margin = a.score - a.against;
  return b.score - b.against - margin || Math.sign(margin) * (a.seconds - b.seconds);
}

export function formatResult({ score, against }: Tallied): string {
  return formatScore(score) + (against === undefined ? '' : `–${formatScore(against)}`);
}
