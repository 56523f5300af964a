// What a battle has in every mode. `classic/` and `campaign/` each add their own parts.
import type { Point } from '../../../sim/math';
import type { Random } from '../../../sim/random';
import type { Outcome, TickContext } from '../../../sim/rules';
import type { Shoved } from '../../../sim/shove';
import type { InvadersEvent } from './events';
import type { Kind } from './kinds';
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

/** Only the campaign's aliens fly in along a curve, which is `entering`. */
export type Role =
  'entering' | 'marching' | 'rearing' | 'diving' | 'strafing' | 'drifting' | 'returning';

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

export type Gun = 'single' | 'twin' | 'piercing' | 'spread' | 'ricochet' | 'rapid';

export interface Bullet extends Moving {
  gun: Gun;
  /** Shots that left together are one round, which counts as one hit at most. */
  round: number;
  isCounted: boolean;
  /** How many more things it can destroy. */
  force: number;
  /** How many times it has come off a wall. */
  banks: number;
}

export interface Bomb extends Moving {
  hasBounced?: true;
}

export interface Bunker {
  x: number;
  /** From the bottom up, with a bit for each block that stands, from the left. */
  rows: number[];
}

export interface Battle {
  tick: number;
  random: Random;
  nextId: number;
  mode: string;
  gear: { gun: Gun; hasFastShip: boolean; hasBigCrates: boolean };
  score: number;
  outcome: Outcome | null;
  /** Two ships share them. */
  lives: number;
  /** Rounds fired, and those that struck something hostile. */
  fired: number;
  hits: number;
  /** The people in each, from the left. */
  districts: number[];
  /** From 1. */
  wave: number;
  /** One for each player. */
  ships: [Ship, ...Ship[]];
  aliens: Alien[];
  shots: Bullet[];
  bombs: Bomb[];
  bunkers: Bunker[];
}

export type BattlePlay = TickContext<Battle, InvadersEvent, Knob>;

export function remove<Item>(items: Item[], item: Item): void {
  items.splice(items.indexOf(item), 1);
}
