import { itemAt } from '../../../../sim/data';
import type { Point } from '../../../../sim/math';
import type { Motion } from '../../../../sim/movable';
import type { Random } from '../../../../sim/random';
import type { Outcome, TickContext } from '../../../../sim/rules';
import type { Shoved } from '../../../../sim/shove';
import { ATHLETE, type Side } from './court';
import type { MatchEvent } from './events';
import type { HabitName, Style } from './habits';
import type { BallKind } from './kinds';
import type { Knob } from './knobs';
import type { Match } from './plan';

/** All that a ball's path depends on. `z` is the height of its centre. */
export interface Flight extends Motion {
  z: number;
  vz: number;
  kind: BallKind;
  /** Which way it curves: 1 is to its left. It is 0 from its first bounce. */
  curl: number;
}

export interface Ball extends Flight {
  id: number;
  /** The id of the athlete who has it. */
  holder: number | null;
  /** The id of the one who threw it, for as long as it is live. It can hurt only the other side. */
  thrower: number | null;
  /** Thrown with perfect timing: it is faster, and no rival can catch it. */
  isBlazing: boolean;
  /** One of a champion's fan. It is gone soon after it is dead, and nobody can pick it up. */
  isSpare: boolean;
  bounces: number;
  /** Ticks since it was thrown, or since it died. */
  age: number;
}

/** What a wind-up would throw now. */
export interface Aim extends Point {
  /** The id of the athlete that it is meant for. */
  target: number;
  style: Style;
  /** In m/s. */
  speed: number;
  /** The number of balls. */
  count: number;
}

/**
 * `throwing` is the follow-through, `fumbling` comes of a catch that caught nothing, `reeling` of
 * a hit, and `dazed` of having a throw caught.
 */
export type Phase =
  'free' | 'winding' | 'throwing' | 'catching' | 'fumbling' | 'reeling' | 'dazed' | 'out';

/** A rival's. */
export interface Mind {
  habit: HabitName;
  /** The y that it keeps near, so that a team spreads out. */
  lane: number;
  /** Where it is strolling to, and the ticks until it thinks again. */
  post: Point;
  postTicks: number;
  /** Ticks that it will take to notice the player's latest throw. */
  reaction: number;
  /** Ticks until it winds up, once the team has called on it. */
  cue: number | null;
  throws: number;
  /** For this throw: the share of the player's run that it allows for, and metres to one side. */
  lead: number;
  offset: number;
}

/** `z` is the height of its feet. */
export interface Athlete extends Motion, Shoved {
  id: number;
  side: Side;
  z: number;
  vz: number;
  size: number;
  lives: number;
  mostLives: number;
  phase: Phase;
  /** Ticks since the phase began, and how many it takes. A person's wind-up is fully charged by then. */
  age: number;
  duration: number;
  /** Set while it winds up. */
  aim: Aim | null;
  /** From 0 to 1. One who has run out is winded until some has come back. */
  stamina: number;
  isWinded: boolean;
  isSprinting: boolean;
  /** Ticks left in which no ball can hurt it. */
  protection: number;
  /** Metres run, which paces the feet. */
  travelled: number;
  /** Null for a person. */
  mind: Mind | null;
}

export interface MatchState {
  tick: number;
  random: Random;
  outcome: Outcome | null;
  score: number;
  /** The player is first. An athlete's id is its place here. */
  athletes: Athlete[];
  balls: Ball[];
  nextId: number;
  /** Where the player has been, at even times, the latest first. */
  history: Point[];
  /** Ticks until the rivals' next attack, and until another ball may be served. */
  pause: number;
  serveWait: number;
  /** The player's. */
  thrown: number;
  strikes: number;
  catches: number;
  livesLost: number;
}

export interface Play extends TickContext<MatchState, MatchEvent, Knob> {
  match: Match;
}

export function playerOf({ athletes }: MatchState): Athlete {
  return itemAt(athletes, 0);
}

export function radiusOf({ size }: Pick<Athlete, 'size'>): number {
  return ATHLETE.radius * size;
}

export function isIn({ phase }: Athlete): boolean {
  return phase !== 'out';
}

export function ballOf({ balls }: MatchState, { id }: Athlete): Ball | undefined {
  for (let index = 0; index < balls.length; index++)
    if (balls[index]?.holder === id) return balls[index];
  return undefined;
}

/** The side that a ball can hurt, or null if it is dead. */
export function endangered({ thrower }: Ball): Side | null {
  return thrower === null ? null : thrower === 0 ? 1 : 0;
}

export function setPhase(athlete: Athlete, phase: Phase, duration = 0): void {
  athlete.phase = phase;
  athlete.age = 0;
  athlete.duration = duration;
  athlete.aim = null;
}
