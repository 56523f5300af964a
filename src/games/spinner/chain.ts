// The pace of a chain of pops, which the sound and the picture share.

const GAP_SECONDS = 0.055;
const LONGEST_SECONDS = 0.55;

/** How long after the hit the bubble at this place in the chain pops. */
export function popDelay(place: number, count: number): number {
  return place * Math.min(GAP_SECONDS, LONGEST_SECONDS / count);
}
