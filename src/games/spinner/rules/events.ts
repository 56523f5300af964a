import type { Point } from '../../../sim/math';
import type { Moving } from './bubbles';

export type EventType =
  | 'aim'
  | 'fire'
  | 'swap'
  | 'bank'
  | 'fizzle'
  | 'stick'
  | 'ratchet'
  | 'pop'
  | 'cut'
  | 'burst'
  | 'countdown'
  | 'volley'
  | 'jet'
  | 'heartbeat'
  | 'cleared'
  | 'repaint'
  | 'recolour'
  | 'lost'
  // The rest are for puzzles.
  | 'peg'
  | 'spring'
  | 'blast'
  | 'thaw'
  | 'free'
  | 'pearl'
  | 'bankShot'
  | 'bigDrop'
  | 'lastShot'
  | 'refuse'
  | 'undo'
  | 'solved'
  | 'outOfShots';

export interface Details {
  colour: number;
  /** From 0 to 1: how hard a hit turned the blob, or how near a wall or a volley is. */
  strength: number;
  points: number;
  /** Which of the layout's obstacles was hit. For a recolour, 0 is the loaded bubble and 1 the next. */
  index: number;
  /** As the puzzle's state had it. */
  heldTicks: number;
  /** The bubble that was fired, or that stuck, in its cell; those that popped, in order, fell, thawed or were freed. */
  bubbles: readonly Moving[];
}

/** Its position is measured from the middle of the tank. */
export interface SpinnerEvent extends Point, Details {
  type: EventType;
}

const NO_DETAILS: Details = {
  colour: 0,
  strength: 0,
  points: 0,
  index: 0,
  heldTicks: 0,
  bubbles: [],
};

export function eventAt(
  type: EventType,
  { x, y }: Point,
  details?: Partial<Details>,
): SpinnerEvent {
  return { type, x, y, ...NO_DETAILS, ...details };
}
