import { gravityOn, type Sample } from '../sim/measurement';
import { TICK_SECONDS } from '../sim/time';

export interface Peak {
  /** It falls between two ticks. */
  tick: number;
  y: number;
}

/** Where a body in free flight stops rising, if it does so between these two samples. */
export function peakBetween(before: Sample, after: Sample): Peak | null {
  const { y, vy } = before.body;
  const isFree = !after.mark && after.tick === before.tick + 1 && gravityOn(after) > 0;
  if (!isFree || vy <= 0 || after.body.vy > 0) return null;
  const share = vy / (vy - after.body.vy);
  return { tick: before.tick + share, y: y + (vy * share * TICK_SECONDS) / 2 };
}

export function peaksIn(samples: readonly Sample[]): Peak[] {
  return samples.flatMap((sample, index) => {
    const before = samples[index - 1];
    return (before && peakBetween(before, sample)) ?? [];
  });
}
