import type { Blob } from '../blob';
import type { BubbleType } from '../bubbles';
import type { Goal, PuzzleFile } from './schema';
import type { PuzzleState } from './state';

/** A stone that touches a hub can never fall, so none needs clearing. */
const IS_WANTED: Record<Goal, (type: BubbleType) => boolean> = {
  clear: (type) => type !== 'stone',
  free: (type) => type === 'creature',
  pearl: (type) => type === 'pearl',
};

/** How many bubbles must still leave the blobs. */
export function goalsLeft(goal: Goal, blobs: readonly Blob[]): number {
  let count = 0;
  for (const { bubbles } of blobs)
    for (const { type } of bubbles) count += Number(IS_WANTED[goal](type));
  return count;
}

/** From 1 to 3, for finishing now. */
export function medalWithin(
  { par, silver }: PuzzleFile,
  shots: number,
  { undos }: PuzzleState,
): number {
  if (undos > 0 || shots > silver) return 1;
  return shots > par ? 2 : 3;
}
