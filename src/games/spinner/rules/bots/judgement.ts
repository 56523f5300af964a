// What a bot thinks that a shot is worth, counted in bubbles.
import { SAFE_CLEARANCE } from '../blob';
import { forecast, type Forecast, type Trial } from '../forecast';
import { squaredDistance } from '../grid';
import type { SpinnerTuning } from '../knobs';
import { groupOf } from '../matching';
import type { SpinnerState } from '../state';
import { LIMIT } from '../tank';

const WORTH = { unseen: -2, pop: 3, pair: 1, outward: -0.1, overhang: -1.5, cleared: 20 };

/** For a shot that pops nothing: better beside its own colour, and better near the hub. */
function worthOfMiss({ landing, after: { blob } }: Forecast): number {
  const bubble = blob.bubbles.find(({ id }) => id === landing?.id);
  if (!bubble) return WORTH.unseen;
  const isPaired = groupOf(blob.bubbles, bubble).length > 1;
  return Number(isPaired) * WORTH.pair + Math.sqrt(squaredDistance(bubble)) * WORTH.outward;
}

/** Sees the blob as if it stood still, tries no bank, and takes one pop to be as good as another. */
export function roughWorth(state: SpinnerState, tuning: SpinnerTuning, aim: number): number {
  const still = { ...state, blob: { ...state.blob, spin: 0 } };
  const seen = forecast(still, tuning, { aim, banks: 0 });
  return seen.after.score > state.score ? WORTH.pop : worthOfMiss(seen);
}

/** Allows for the spin, banks once, counts what is cut off, and trims arms that near a wall. */
export function fullWorth(
  state: SpinnerState,
  tuning: SpinnerTuning,
  trial: Omit<Trial, 'banks'>,
): number {
  const seen = forecast(state, tuning, { ...trial, banks: 1 });
  const { round, score, blob } = seen.after;
  if (round > state.round) return WORTH.cleared;
  const gain = score > state.score ? (score - state.score) / round : worthOfMiss(seen);
  const overhang = Math.max(0, blob.reach - (LIMIT - SAFE_CLEARANCE));
  return gain + overhang * overhang * WORTH.overhang;
}
