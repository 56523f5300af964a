import type { Point } from '../../../sim/math';
import type { Random } from '../../../sim/random';
import type { Outcome, TickContext } from '../../../sim/rules';
import type { Shoved } from '../../../sim/shove';
import type { InvadersEvent } from './events';
import type { Knob } from './knobs';

/** Its velocity is that of the tick just past. */
export interface Moving extends Point {
  id: number;
  vx: number;
  vy: number;
}

export interface Ship extends Moving, Shoved {
  /** The x that a pointer has sent it to. */
  goal: number | null;
  /** Ticks until it can fire, and ticks in which it cannot be hit. */
  reload: number;
  protection: number;
  /** Whether a press is waiting for the reload. */
  isTriggered: boolean;
}

export const KINDS = ['moth', 'jelly', 'scarab'] as const;
export type Kind = (typeof KINDS)[number];

export type Role = 'marching' | 'rearing' | 'diving' | 'strafing' | 'drifting' | 'returning';

export interface Alien extends Moving {
  kind: Kind;
  /** Its place in the formation, which it keeps while it is away. */
  slot: Point;
  role: Role;
  /** Ticks in that role. */
  age: number;
  /** The side, -1 or 1, that its sortie goes to. */
  side: number;
}

export interface Fleet extends Point {
  /** -1 or 1. */
  heading: number;
  /** Metres that it has yet to drop. */
  dropLeft: number;
  marched: number;
  /** How many it began with. */
  size: number;
  /** The next bomb and the next sortie come when these reach 1. */
  bombCharge: number;
  sortieCharge: number;
}

export interface Bullet extends Moving {
  /** Shots that left together are one round, which counts as one hit at most. */
  round: number;
  isCounted: boolean;
  /** How many more aliens or bombs it can destroy. */
  force: number;
}

export interface Crate extends Moving {
  rounds: number;
  isSupply: boolean;
  /** Ticks that it will still wait at the ship's height. */
  left: number;
}

export interface Bunker {
  x: number;
  /** From the bottom up, with a bit for each block that stands, from the left. */
  rows: number[];
}

export type Attack = 'beam' | 'salvo';

export interface Flagship extends Moving {
  health: number;
  /** In the last fight its shield is up while it is `hunting`, and once it is down to `floor`. */
  stance: 'crossing' | 'hunting' | 'charging' | 'attacking';
  age: number;
  floor: number;
  attack: Attack;
}

export type Gun = 'single' | 'twin' | 'piercing' | 'spread';

export interface InvadersState {
  tick: number;
  random: Random;
  nextId: number;
  mode: string;
  gear: { gun: Gun; hasFastShip: boolean; hasBigCrates: boolean };
  score: number;
  outcome: Outcome | null;
  lives: number;
  ammo: number;
  /** Rounds fired, and those that struck something hostile. */
  fired: number;
  hits: number;
  /** The people in each, from the left. */
  districts: number[];
  /** From 1. */
  wave: number;
  /** Ticks until a new wave has warped in and begins to march. */
  warpLeft: number;
  ship: Ship;
  fleet: Fleet;
  aliens: Alien[];
  flagship: Flagship | null;
  shots: Bullet[];
  bombs: Moving[];
  crates: Crate[];
  bunkers: Bunker[];
}

export type Play = TickContext<InvadersState, InvadersEvent, Knob>;

export function remove<Item>(items: Item[], item: Item): void {
  items.splice(items.indexOf(item), 1);
}
