// What a game provides for each kind of body that the lab can grab.
import type { Point } from './math';

export interface Motion extends Point {
  vx: number;
  vy: number;
}

/** How the lab moves one kind of body. */
export interface Movable<State> {
  /** 0 for one that can only be put down. */
  topSpeed: number;
  /** Whether it drives itself, so that a sudden turn is no bounce. */
  isSteered?: boolean;
  /** Whether it only goes sideways, and keeps its y. */
  isLevel?: boolean;
  move(state: State, id: string, motion: Motion): void;
  /** What is in the way there, beside the solid shapes, such as "another ball". */
  obstacle?(state: State, id: string, at: Point): string | null;
  /** Makes one for `move` to place, and returns its id. */
  add?(state: State): string;
  /** No more are added once there are this many, the game's own included. By default, `MOST_ADDED`. */
  most?: number;
  /** Whether gravity pulls it. If this is left out it does not, and the body has no potential energy. */
  falls?(state: State, id: string): boolean;
}

export const MOST_ADDED = 8;

/** The item of a state that has this body id, such as `ball-3`. */
export function itemWithId<Item extends { id: number }>(items: readonly Item[], id: string): Item {
  return items.find((item) => id.endsWith(`-${item.id}`)) as Item;
}
