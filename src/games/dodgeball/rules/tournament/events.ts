import type { Point } from '../../../../sim/math';
import type { BallKind } from './kinds';

export type EventType =
  | 'start'
  | 'step'
  | 'sprint'
  | 'winded'
  | 'jump'
  | 'land'
  | 'pickUp'
  | 'windUp'
  | 'charged'
  | 'throw'
  | 'blaze'
  | 'emptyHanded'
  | 'reach'
  | 'fumble'
  | 'catch'
  | 'lifeBack'
  | 'rivalCatch'
  | 'bounce'
  | 'wall'
  | 'clash'
  | 'serve'
  | 'hit'
  | 'strike'
  | 'knockout'
  | 'won'
  | 'lost';

/** Its position is measured from the centre of the court. A `hit` is on the player, and a `strike` on the other side. */
export interface MatchEvent extends Point {
  type: EventType;
  z: number;
  /** The id of the athlete that it is about, if any. The player's is 0. */
  athlete: number | null;
  ball: BallKind | null;
  /** From 0 to 1: how hard it was. */
  strength: number;
  points: number;
}

export function eventAt(
  type: EventType,
  { x, y, z }: Point & { z: number },
  details?: Partial<MatchEvent>,
): MatchEvent {
  return { type, x, y, z, athlete: null, ball: null, strength: 1, points: 0, ...details };
}

export function eventOf(
  type: EventType,
  athlete: Point & { z: number; id: number },
  details?: Partial<MatchEvent>,
): MatchEvent {
  return eventAt(type, athlete, { athlete: athlete.id, ...details });
}
