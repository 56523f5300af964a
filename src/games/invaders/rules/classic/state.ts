import type { Point } from '../../../../sim/math';
import type { TickContext } from '../../../../sim/rules';
import type { InvadersEvent } from '../events';
import type { Knob } from '../knobs';
import type { Battle, Moving } from '../state';

interface Fleet extends Point {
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

interface Crate extends Moving {
  rounds: number;
  isSupply: boolean;
  /** Ticks that it will still wait at the ship's height. */
  left: number;
}

type Attack = 'beam' | 'salvo';

export interface Flagship extends Moving {
  health: number;
  /** In the last fight its shield is up while it is `hunting`, and once it is down to `floor`. */
  stance: 'crossing' | 'hunting' | 'charging' | 'attacking';
  age: number;
  floor: number;
  attack: Attack;
}

/** Cadet, Pilot and Ace. */
export interface ClassicState extends Battle {
  ammo: number;
  /** Ticks until a new wave has warped in and begins to march. */
  warpLeft: number;
  fleet: Fleet;
  flagship: Flagship | null;
  crates: Crate[];
}

export type Play = TickContext<ClassicState, InvadersEvent, Knob>;
