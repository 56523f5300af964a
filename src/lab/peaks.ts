import { gravityOn, type Sample } from '../sim/measurement';
import { levelOf, riseOf } from '../sim/rise';
import { TICK_SECONDS } from '../sim/time';

export interface Peak {
  /** It falls between two ticks. */
  tick: number;
  level: number;
}

/** Where a body in free flight stops rising, if it does so between these two samples. */
function peakBetween(before: Sample, after: Sample): Peak | null {
  const [rise, next] = [riseOf(before.body), riseOf(after.body)];
  const isFree = !after.mark && after.tick === before.tick + 1 && gravityOn(after) > 0;
  if (!isFree || rise <= 0 || next > 0) return null;
  const share = rise / (rise - next);
  const level = levelOf(before.body) + (rise * share * TICK_SECONDS) / 2;
  return { tick: before.tick + share, level };
}

export function peaksIn(samples: readonly Sample[]): Peak[] {
  return samples.flatMap((sample, index) => {
    const before = samples[index - 1];
    return (before && peakBetween(before, sample)) ?? [];
  });
}
