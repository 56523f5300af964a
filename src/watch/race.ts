// How a run stands against the one that it races.
import { formatScore } from '../platform/format';
import type { Tallied } from '../save/scores';
import type { Run } from '../sim/run';
import type { Replayed } from './replayed';

export interface Gap {
  /** In points, and for a duel in margin. Below 0 the player is behind. Null if the other's score is unknown. */
  lead: number | null;
  hasEnded: boolean;
}

/** Against the other run at the same tick, or against its result once either is over. */
export function gapOf({ track, result }: Replayed, run: Run): Gap {
  const hasEnded = run.ticks >= track.end;
  const theirs = hasEnded || run.isOver ? result : track.standingAt(run.ticks);
  if (!theirs) return { lead: null, hasEnded };
  // A curve from earlier rules has no other side's score.
  const marginOf = ({ score, against = 0 }: Tallied): number =>
    theirs.against === undefined ? score : score - against;
  return { lead: marginOf(run.rules.summary(run.state)) - marginOf(theirs), hasEnded };
}

export function describeLead(lead: number): string {
  if (lead === 0) return 'Tied';
  return `${formatScore(Math.abs(lead))} ${lead > 0 ? 'ahead' : 'behind'}`;
}
