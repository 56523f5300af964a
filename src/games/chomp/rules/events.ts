import type { Point } from '../../../sim/math';

export type EventType =
  | 'start'
  | 'chomp'
  | 'cross'
  | 'signal'
  | 'burst'
  | 'dodge'
  | 'orb'
  | 'orbLeft'
  | 'power'
  | 'fading'
  | 'powerOver'
  | 'eaten'
  | 'caught'
  | 'respawn'
  | 'appear'
  | 'matchPoint'
  | 'won'
  | 'lost';

/** Its position is measured from the centre of the board. */
export interface ChompEvent extends Point {
  type: EventType;
  /** The look of the ghost that it is about, if any. */
  look: number | null;
  /** From 0 to 1: how near a scorer is to winning, or power to its end. */
  strength: number;
}

export function eventAt(
  type: EventType,
  { x, y, look }: Point & { look?: number },
  strength = 0,
): ChompEvent {
  return { type, x, y, look: look ?? null, strength };
}
