// What the sound and the picture share: the pace of a chain of pops, and which drops are an event.
import type { SpinnerEvent } from './rules/events';
import { BIG_DROP } from './rules/matching';

const GAP_SECONDS = 0.055;
const LONGEST_SECONDS = 0.55;

/** How long after the hit the bubble at this place in the chain pops. */
export function popDelay(place: number, count: number): number {
  return place * Math.min(GAP_SECONDS, LONGEST_SECONDS / count);
}

export function isBigDrop({ type, bubbles }: SpinnerEvent): boolean {
  return type === 'cut' && bubbles.length >= BIG_DROP;
}
