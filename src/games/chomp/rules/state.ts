import type { Point } from '../../../sim/math';
import type { Random } from '../../../sim/random';
import type { Outcome, TickContext } from '../../../sim/rules';
import type { Shoved } from '../../../sim/shove';
import type { ChompEvent } from './events';
import type { Knob } from './knobs';
import type { Mind } from './levels';

/** Its velocity is its own, without the board's drift. */
export interface Hero extends Point, Shoved {
  vx: number;
  vy: number;
  /** A unit vector, which it keeps when it stops. */
  facing: Point;
  /** Metres moved, which pace the jaws. */
  travelled: number;
  /** Ticks left in which no ghost can catch it. */
  protection: number;
}

/**
 * A ghost is `appearing` on its pad, `waking` from a fright, or `eaten` and off the board. It is
 * dangerous only in the other three phases.
 */
export type Phase = 'appearing' | 'waking' | 'eaten' | 'chasing' | 'signalling' | 'bursting';

export interface Ghost extends Point, Shoved {
  mind: Mind;
  /** Which of the four models and colours it has. */
  look: number;
  /** A unit vector. */
  heading: Point;
  speed: number;
  phase: Phase;
  /** Ticks left of a phase that ends by itself. */
  phaseLeft: number;
  /** The closest that its present burst has come to the hero. */
  closest: number;
}

export interface Orb extends Point {
  /** Ticks until it moves. */
  left: number;
}

export interface ChompState {
  tick: number;
  random: Random;
  mode: string;
  score: number;
  ghostScore: number;
  outcome: Outcome | null;
  hero: Hero;
  ghosts: Ghost[];
  /** The next burst is ready at 1. */
  burstCharge: number;
  orb: Orb | null;
  /** Ticks until the next orb. It counts while there is neither an orb nor power. */
  orbWait: number;
  /** Ticks of power left, out of how many. Every ghost on the board is frightened meanwhile. */
  power: number;
  fullPower: number;
  /** How fast the tilt carries the orb down the board, in m/s. */
  drift: number;
}

export type Play = TickContext<ChompState, ChompEvent, Knob>;

export function isOnBoard({ phase }: Ghost): boolean {
  return phase !== 'eaten';
}

export function isDangerous({ phase }: Ghost): boolean {
  return phase === 'chasing' || phase === 'signalling' || phase === 'bursting';
}
