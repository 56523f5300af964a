// Chooses when to flip, from what each timing would be worth.
import type { Table } from '../table/table';

/** What the end of a shot is worth, in points, beside those that it scored. */
const WORTH = { loop: 130, upperTable: 60, loose: 0, drain: -300 } as const;
export type Ending = keyof typeof WORTH;
/** What it is worth besides, if it makes a shot that is lit. */
const LIT_SHOT = 400;

export interface Outcome {
  ending: Ending;
  points: number;
  /** The ids of the parts that it makes, or is sure to. */
  made: string[];
}

export function worthOf(
  { shots }: Table,
  { ending, points, made }: Outcome,
  lit: readonly string[],
): number {
  const isLit = lit.some((id) => shots.get(id)?.parts.some((part) => made.includes(part)));
  return WORTH[ending] + points + (isLit ? LIT_SHOT : 0);
}

/**
 * Of timings that are `spacing` ticks apart, the one from `first` on that is worth most to a hand that
 * errs by `errorTicks`. After the last, the ball has gone.
 */
export function bestTiming(
  worths: readonly number[],
  spacing: number,
  errorTicks: number,
  first = 0,
): number {
  const spread = 2.5 * errorTicks;
  const reach = Math.floor(spread / spacing);
  let best = Math.max(0, Math.min(first, worths.length - 1));
  let bestWorth = -Infinity;
  for (let trial = best; trial < worths.length; trial++) {
    let worth = 0;
    for (let slip = -reach; slip <= reach; slip++) {
      const slipped = Math.max(0, trial + slip);
      worth += (spread - Math.abs(slip) * spacing) * (worths[slipped] ?? WORTH.drain);
    }
    if (worth > bestWorth) [best, bestWorth] = [trial, worth];
  }
  return best;
}
