// When a flying bubble first touches the blob. The test sweeps its move through the blob's own
// frame, so that neither a fast shot nor a fast arm passes through the other.
import { length, rotated, type Point } from '../../../sim/math';
import type { Blob } from './blob';
import { cellX, cellY, HUB_CELL, type Cell } from './grid';
import { RADIUS } from './tank';

/** What a move meets first, if anything, and the share of the move that is made. */
interface Touch {
  blob: Blob | null;
  share: number;
}

const TOUCHING = 2 * RADIUS;
/** Scratch space: the aim line flies a whole shot in every frame. */
const START = { x: 0, y: 0 };
const END = { x: 0, y: 0 };
const TOUCH: Touch = { blob: null, share: 1 };

/** The share of a move at which it touches a cell's bubble, or Infinity if it never does. */
function shareAtTouch(start: Point, end: Point, cell: Cell): number {
  const x = start.x - cellX(cell);
  const y = start.y - cellY(cell);
  const gap = x * x + y * y - TOUCHING * TOUCHING;
  if (gap <= 0) return 0;
  const moveX = end.x - start.x;
  const moveY = end.y - start.y;
  const closing = -(x * moveX + y * moveY);
  const discriminant = closing * closing - (moveX * moveX + moveY * moveY) * gap;
  return closing > 0 && discriminant >= 0 ? gap / (closing + Math.sqrt(discriminant)) : Infinity;
}

/** It is valid until the next call. The first blob has just turned from `wasAt`. */
export function firstTouch(
  blobs: readonly Blob[],
  wasAt: number,
  from: Point,
  to: Point,
): Readonly<Touch> {
  TOUCH.blob = null;
  TOUCH.share = 1;
  for (let index = 0; index < blobs.length; index++) {
    const blob = blobs[index] as Blob;
    const x = to.x - blob.x;
    const y = to.y - blob.y;
    if (length(x, y) - length(to.x - from.x, to.y - from.y) > blob.reach + TOUCHING) continue;
    const start = rotated(from.x - blob.x, from.y - blob.y, -blob.gearing * wasAt, START);
    const end = rotated(x, y, -blob.angle, END);
    let first = shareAtTouch(start, end, HUB_CELL);
    for (const bubble of blob.bubbles) first = Math.min(first, shareAtTouch(start, end, bubble));
    if (first > TOUCH.share) continue;
    TOUCH.blob = blob;
    TOUCH.share = first;
  }
  return TOUCH;
}
