import type { Point } from '../../../sim/math';

export type EventType =
  | 'warp'
  | 'beat'
  | 'drop'
  | 'fire'
  | 'empty'
  | 'onTarget'
  | 'kill'
  | 'intercept'
  | 'chip'
  | 'bomb'
  | 'sortie'
  | 'cityHit'
  | 'landing'
  | 'shipHit'
  | 'supply'
  | 'collect'
  | 'cleared'
  | 'flagship'
  | 'dent'
  | 'deflect'
  | 'charge'
  | 'beam'
  | 'flagshipDown'
  | 'won'
  | 'lost';

export interface Details {
  /** An alien's kind, or which beat of the march it is. */
  index: number;
  /** The people lost, or the rounds gained. */
  amount: number;
  points: number;
}

export interface InvadersEvent extends Point, Details {
  type: EventType;
}

export function eventAt(
  type: EventType,
  { x, y }: Point,
  details?: Partial<Details>,
): InvadersEvent {
  return { type, x, y, index: 0, amount: 0, points: 0, ...details };
}
