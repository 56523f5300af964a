import type { Point } from '../../../sim/math';

export type EventType =
  | 'start'
  | 'step'
  | 'squeak'
  | 'sprint'
  | 'signal'
  | 'throw'
  | 'bounce'
  | 'clash'
  | 'nearMiss'
  | 'level'
  | 'volley'
  | 'offer'
  | 'shoes'
  | 'slow'
  | 'shield'
  | 'wornOff'
  | 'blocked'
  | 'hit';

/** Its position is measured from the centre of the court. */
export interface DodgeballEvent extends Point {
  type: EventType;
  /** From 0 to 1: how hard a bounce was, or how high a near miss took the multiplier. */
  strength: number;
  points: number;
}

export function eventAt(
  type: EventType,
  { x, y }: Point,
  strength = 1,
  points = 0,
): DodgeballEvent {
  return { type, x, y, strength, points };
}
