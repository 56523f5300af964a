// What a bubble is. All but the plain ones are met only in puzzles.
import type { Point } from '../../../sim/math';
import type { Cell } from './grid';

export type BubbleType = 'plain' | 'ice' | 'wild' | 'bomb' | 'stone' | 'creature' | 'pearl';

/** Only plain and ice bubbles have a colour. */
export const NO_COLOUR = -1;

interface Identity {
  id: number;
  colour: number;
  type: BubbleType;
}

/** In a blob. */
export type Bubble = Cell & Readonly<Identity>;

/** In the tank's frame. */
export interface Moving extends Point, Identity {
  vx: number;
  vy: number;
}

const MASSES: Partial<Record<BubbleType, number>> = { stone: 3, pearl: 4 };

export function massOf({ type }: Pick<Identity, 'type'>): number {
  return MASSES[type] ?? 1;
}
