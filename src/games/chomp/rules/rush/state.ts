import type { Point } from '../../../../sim/math';
import type { Motion } from '../../../../sim/movable';
import type { Outcome, TickContext } from '../../../../sim/rules';
import type { RushEvent } from './events';
import type { Knob } from './knobs';
import type { Obstacle } from './obstacles';
import type { RushBoard } from './plan';
import type { Routes } from './routes';
import { GHOST_RADIUS, HUNTER_RADIUS } from './sizes';

/** Its velocity is the sum of `run` and `push`. */
export interface Hero extends Motion {
  /** What it does by itself. */
  run: Point;
  /** What gravity and knocks have given it, which dies away. */
  push: Point;
  /** A unit vector, which it keeps when it stops. */
  facing: Point;
  /** Metres moved, which pace the jaws. */
  travelled: number;
  /** Ticks left of a dash, and until the next. */
  dash: number;
  cooldown: number;
  /** Ticks left of a fling, in which it bowls ghosts aside. */
  flung: number;
  /** Ticks left after a catch: in which it cannot move, and in which it cannot be caught. */
  stunned: number;
  protection: number;
}

/**
 * One of the train is `asleep`, `waking`, `joining` on the way to its place, and then `following`. A
 * hunter is `away`, `appearing`, and then `hunting`. Under power all that are awake are `fleeing`.
 */
export type Phase =
  'asleep' | 'waking' | 'joining' | 'following' | 'away' | 'appearing' | 'hunting' | 'fleeing';

export interface Ghost extends Motion {
  id: number;
  isHunter: boolean;
  phase: Phase;
  /** Ticks since the phase began. */
  age: number;
  /** In the train, from 0 at its head. Null for a sleeper or a hunter. */
  place: number | null;
}

/** One zone of the board. While it has a fruit, `pellets` are those that were missed, and cannot be eaten. */
export interface Trail {
  /** The zone's routes, in the order that the seed has dealt. */
  order: number[];
  /** How many fruit this zone has had. */
  turn: number;
  /** 1 for each pellet of the route that is still there. */
  pellets: number[];
  left: number;
  fruit: Point | null;
  /** The tick on which the pellets or the fruit came. */
  since: number;
}

interface Chain {
  links: number;
  /** Ticks until it breaks. */
  left: number;
  /** The highest level so far. */
  best: number;
}

export interface RushState {
  tick: number;
  /** Ticks left on the clock. */
  clock: number;
  score: number;
  outcome: Outcome | null;
  hero: Hero;
  /** Where the hero has been, at even steps, the latest first. The train follows it. */
  path: Point[];
  /** Metres along the path from the hero to the train's head. */
  gap: number;
  ghosts: Ghost[];
  nextId: number;
  /** How many have a place in the train. */
  train: number;
  trails: Trail[];
  chain: Chain;
  orb: Point | null;
  /** Ticks of power left, out of how many, and the ghosts eaten on this orb. */
  power: number;
  fullPower: number;
  feast: number;
  bestFeast: number;
  fruits: number;
  catches: number;
}

export interface Play extends TickContext<RushState, RushEvent, Knob> {
  board: RushBoard;
  routes: Routes;
  /** Where the bumpers and gates are in this tick. */
  obstacles: readonly Obstacle[];
}

export function radiusOf({ isHunter }: Ghost): number {
  return isHunter ? HUNTER_RADIUS : GHOST_RADIUS;
}

export function isDangerous({ phase }: Ghost): boolean {
  return phase === 'following' || phase === 'hunting';
}

export function setPhase(ghost: Ghost, phase: Phase): void {
  ghost.phase = phase;
  ghost.age = 0;
}
