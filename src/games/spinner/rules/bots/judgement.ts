// What a bot thinks that a shot is worth, counted in bubbles.
import { SAFE_CLEARANCE } from '../danger';
import { forecast, type Forecast, type Position, type Trial } from '../forecast';
import { squaredDistance } from '../grid';
import { groupOf } from '../matching';
import type { SpinnerState } from '../state';
import { LIMIT } from '../tank';

const WORTH = { unseen: -2, pop: 3, pair: 1, outward: -0.1, overhang: -1.5, cleared: 20 };
/** More than any shot that leaves a puzzle unsolved. */
const SOLVED_WORTH = 300;

/** For a shot that pops nothing: better beside its own colour, and better near the hub. */
function worthOfMiss({ landing, after }: Forecast): number {
  for (const { bubbles } of after.blobs) {
    const bubble = bubbles.find(({ id }) => id === landing?.id);
    if (!bubble) continue;
    const isPaired = groupOf(bubbles, bubble).length > 1;
    return Number(isPaired) * WORTH.pair + Math.sqrt(squaredDistance(bubble)) * WORTH.outward;
  }
  return WORTH.unseen;
}

/** Sees the blob as if it stood still, tries no bank, and takes one pop to be as good as another. */
export function roughWorth(position: Position, aim: number): number {
  const { state } = position;
  const blobs = state.blobs.map((blob) => ({ ...blob, spin: 0 })) as SpinnerState['blobs'];
  const seen = forecast({ ...position, state: { ...state, blobs } }, { aim, banks: 0 });
  return seen.after.score > state.score ? WORTH.pop : worthOfMiss(seen);
}

/** Allows for the spin, banks as far as the aim line shows, counts what is cut off, and trims arms that near a wall. */
export function fullWorth(position: Position, trial: Omit<Trial, 'banks'>): number {
  const { state, mode } = position;
  const seen = forecast(position, { ...trial, banks: mode.layout.shownBanks });
  const { round, score, blobs, puzzle } = seen.after;
  if (round > state.round) return WORTH.cleared;
  if (puzzle?.ending?.outcome === 'won') return SOLVED_WORTH;
  const gain = score > state.score ? (score - state.score) / mode.worth(state) : worthOfMiss(seen);
  const overhang = puzzle ? 0 : Math.max(0, blobs[0].reach - (LIMIT - SAFE_CLEARANCE));
  return gain + overhang * overhang * WORTH.overhang;
}
