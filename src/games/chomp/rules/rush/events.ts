import type { Point } from '../../../../sim/math';

export type EventType =
  | 'start'
  | 'cross'
  | 'pellet'
  | 'cleared'
  | 'fruit'
  | 'chainUp'
  | 'chainLost'
  | 'wake'
  | 'join'
  | 'appear'
  | 'dash'
  | 'dashReady'
  | 'dashRefused'
  | 'bump'
  | 'gate'
  | 'bowled'
  | 'orb'
  | 'power'
  | 'eaten'
  | 'fading'
  | 'powerOver'
  | 'caught'
  | 'scatter'
  | 'medal'
  | 'countdown'
  | 'won'
  | 'lost';

/** Its position is measured from the centre of the board. */
export interface RushEvent extends Point {
  type: EventType;
  /**
   * Which one: the obstacle of a `bump` or `gate`, the pellet's place in its trail, the ghost's in
   * the train or the feast, the chain's level, the count of fruit, the medal, or the seconds left.
   */
  index: number;
  /** From 0 to 1: how hard a knock was, or how near the chain, a feast or power is to its end. */
  strength: number;
  points: number;
}

export function eventAt(
  type: EventType,
  { x, y }: Point,
  index = 0,
  strength = 0,
  points = 0,
): RushEvent {
  return { type, x, y, index, strength, points };
}
