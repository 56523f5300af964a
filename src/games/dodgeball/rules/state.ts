import type { Point } from '../../../sim/math';
import { seeded, type Random } from '../../../sim/random';
import type { Outcome, Setup, TickContext } from '../../../sim/rules';
import type { Shoved } from '../../../sim/shove';
import { ticks } from '../../../sim/time';
import type { DodgeballEvent } from './events';
import type { Knob } from './knobs';

/** A difficulty's number is its place here, from 1. */
const MODES = ['freshman', 'sophomore', 'junior', 'senior', 'super-senior'];
const FIRST_VOLLEY = ticks(20);
const FIRST_PICKUP = ticks(13);

interface Player extends Point, Shoved {
  vx: number;
  vy: number;
  isSprinting: boolean;
  /** Metres run, which paces the feet. */
  travelled: number;
}

/** A ball that has been signalled, and has not yet left the rack. */
export interface Throw {
  id: number;
  y: number;
  /** Its sideways speed, as a share of the ball speed. */
  slope: number;
  /** Seconds, on the balls' clock. */
  wait: number;
  isInVolley: boolean;
}

/** All balls move left at one speed, so only the sideways one is their own. */
export interface Ball extends Point {
  id: number;
  /** Only one that the lab has thrown has a speed of its own along the court. */
  vx?: number;
  vy: number;
  isInVolley: boolean;
  /** `close` while it is beside the player, and `counted` once that has been settled. */
  pass: 'far' | 'close' | 'counted';
}

export type Pattern = 'wall' | 'fan' | 'pincer';

export interface Volley {
  pattern: Pattern;
  calledAt: number;
  /** The middle of the way through, for a pattern that has only one. */
  gap: number | null;
}

export type PowerKind = 'shoes' | 'slow' | 'shield';

interface Pickup extends Point {
  kind: PowerKind;
  goneAt: number;
}

export interface DodgeballState {
  tick: number;
  random: Random;
  nextId: number;
  difficulty: number;
  /** Not rounded. */
  score: number;
  outcome: Outcome | null;
  player: Player;
  /** The percentage chance that an attempt throws, and how near the next attempts are, up to 1. */
  chance: number;
  attemptClock: number;
  throws: Throw[];
  /** From left to right. */
  balls: Ball[];
  /** How fast they move, in m/s to the left, and how fast their clock runs. */
  ballSpeed: number;
  pace: number;
  thrown: number;
  /** The last one called. */
  volley: Volley | null;
  nextVolleyAt: number;
  /** Seconds, on the balls' clock, until random throws resume. */
  lull: number;
  nearMisses: number;
  /** Each near miss adds 1, and it fades. The multiplier follows from it. */
  heat: number;
  pickup: Pickup | null;
  nextPickupAt: number;
  /** Ticks left of the timed powers, and of the moment's safety after a shield breaks. */
  powers: { shoes: number; slow: number; grace: number };
  hasShield: boolean;
  /** The id of the ball that ended the run. */
  hitBy: number | null;
}

export type Play = TickContext<DodgeballState, DodgeballEvent, Knob>;

/** To the right, on the balls' clock. */
export function velocityAlong({ ballSpeed }: DodgeballState, ball: Ball): number {
  return ball.vx ?? -ballSpeed;
}

export function startState({ seed, mode, tuning }: Setup<Knob>): DodgeballState {
  return {
    tick: 0,
    random: seeded(seed),
    nextId: 0,
    difficulty: MODES.indexOf(mode) + 1,
    score: 0,
    outcome: null,
    player: { x: -4, y: 0, vx: 0, vy: 0, isSprinting: false, travelled: 0 },
    chance: tuning.startingChance,
    attemptClock: 0,
    throws: [],
    balls: [],
    ballSpeed: tuning.ballSpeed,
    pace: 1,
    thrown: 0,
    volley: null,
    nextVolleyAt: FIRST_VOLLEY,
    lull: 0,
    nearMisses: 0,
    heat: 0,
    pickup: null,
    nextPickupAt: FIRST_PICKUP,
    powers: { shoes: 0, slow: 0, grace: 0 },
    hasShield: false,
    hitBy: null,
  };
}
