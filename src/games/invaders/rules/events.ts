import type { Point } from '../../../sim/math';

export type EventType =
  | 'warp'
  | 'fire'
  | 'onTarget'
  | 'kill'
  | 'intercept'
  | 'chip'
  | 'bomb'
  | 'bounce'
  | 'sortie'
  | 'cityHit'
  | 'landing'
  | 'shipHit'
  | 'cleared'
  | 'dent'
  | 'deflect'
  | 'charge'
  | 'beam'
  | 'won'
  | 'lost'
  // Only in Cadet, Pilot and Ace.
  | 'beat'
  | 'drop'
  | 'empty'
  | 'supply'
  | 'collect'
  | 'flagship'
  | 'flagshipDown'
  // Only in the campaign and Endless.
  | 'squad'
  | 'smash'
  | 'wreckShot'
  | 'crash'
  | 'bank'
  | 'reflect'
  | 'split'
  | 'launch'
  | 'aim'
  | 'snipe'
  | 'bonus'
  | 'chainUp'
  | 'chainDown'
  | 'chainLost'
  | 'capsule'
  | 'weapon'
  | 'boss'
  | 'partDown'
  | 'phase'
  | 'bossDying'
  | 'bossBlast'
  | 'bossDown'
  | 'offer'
  | 'upgrade';

export interface Details {
  /**
   * An alien's or a wreck's place in `KINDS`. For `fire` and `weapon` it is in `GUNS`, for `capsule` in
   * `COLOURS`, for `bonus` in `BONUSES` and for `upgrade` in `UPGRADE_IDS`. Otherwise it says which beat,
   * ship, phase or part of a boss.
   */
  index: number;
  /** The people lost, the rounds gained, the new multiplier, or a wreck's combo. */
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
