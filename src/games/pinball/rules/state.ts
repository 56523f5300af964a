import { cos, sin } from '../../../sim/math';
import { seeded, type Random } from '../../../sim/random';
import type { Outcome, Setup } from '../../../sim/rules';
import { NEVER } from './never';
import * as layout from './table/layout';
import { BALL_RADIUS_METRES, metres, toField } from './table/units';
import { startVoyage, type Voyage } from './voyage/state';

export const ONE_BALL_GOAL = 1000;

export interface Ball {
  id: number;
  /** Only a ball on the playfield is in the physics world. */
  place: 'playfield' | 'ramp' | 'saucer';
  x: number;
  y: number;
  vx: number;
  vy: number;
  spin: number;
  /** Above the playfield, for the view. Collisions are planar. */
  height: number;
  /** The tick on which it last changed place. */
  movedAt: number;
  /** While on a ramp: which one, how far along and how far off its centre line. */
  ramp: { index: number; travel: number; speed: number; offset: number; made: boolean };
  spinnerPassedAt: number;
  /** Where it has stayed since which tick, to notice when it is stuck. */
  haunts: { x: number; y: number; since: number }[];
}

export interface Flipper {
  /** The z and w of the body's quaternion, which restore it exactly where an angle would not. */
  halfSine: number;
  halfCosine: number;
  spin: number;
  powered: boolean;
  pressedAt: number;
}

export interface PinballState {
  tick: number;
  random: Random;
  score: number;
  /** The score that wins, or null where the game has none. */
  goal: number | null;
  goalReachedAt: number;
  outcome: Outcome | null;
  /** Counts the extra balls that have been won. */
  ballsPerGame: number;
  /** Counts the ball in play. */
  ballsLeft: number;
  ballsServed: number;
  rescues: number;
  balls: Ball[];
  flippers: Flipper[];
  plunger: { pull: number; releasedAt: number; strikeSpeed: number };
  /** When each part last scored, so that one hit scores once. */
  hitAt: { bumper: number[]; slingshot: number[]; standup: number[]; dropTarget: number[] };
  /** How often each kind of kicker has fired since the last flip or launch of a ball. */
  kicks: { bumper: number; slingshot: number };
  dropTargetsDown: boolean[];
  standupsLit: boolean[];
  rolloversLit: boolean[];
  /** In turns and turns a second. */
  spinner: { turn: number; speed: number };
  /** The tick on which the saucer lets its ball go. */
  ejectAt: number;
  /** How the cabinet is moving, and the nudge that set it off. */
  sway: Record<'x' | 'y' | 'vx' | 'vy' | 'ax' | 'ay' | 'nudge' | 'nudgedAt', number>;
  /** Null in `one-ball`. */
  voyage: Voyage | null;
}

/** Where a ball waits for the plunger. */
export const SERVE_POINT = toField({
  x: layout.PLUNGER.x,
  y: layout.PLUNGER.tipY + layout.BALL_RADIUS,
});

export function startState({ seed, mode }: Setup): PinballState {
  const isClassic = mode === 'one-ball';
  const balls = isClassic ? 1 : 3;
  const random = seeded(seed);
  const state: PinballState = {
    tick: 0,
    random,
    score: 0,
    goal: isClassic ? ONE_BALL_GOAL : null,
    goalReachedAt: NEVER,
    outcome: null,
    ballsPerGame: balls,
    ballsLeft: balls,
    ballsServed: 0,
    rescues: 0,
    balls: [],
    flippers: layout.SIDES.map(restingFlipper),
    plunger: { pull: 0, releasedAt: NEVER, strikeSpeed: 0 },
    hitAt: {
      bumper: layout.BUMPERS.map(() => NEVER),
      slingshot: layout.SLINGSHOTS.map(() => NEVER),
      standup: layout.STANDUP_TARGETS.map(() => NEVER),
      dropTarget: layout.DROP_TARGETS.map(() => NEVER),
    },
    kicks: { bumper: 0, slingshot: 0 },
    dropTargetsDown: layout.DROP_TARGETS.map(() => false),
    standupsLit: layout.STANDUP_TARGETS.map(() => false),
    rolloversLit: layout.ROLLOVERS.map(() => false),
    spinner: { turn: 0, speed: 0 },
    ejectAt: NEVER,
    sway: { x: 0, y: 0, vx: 0, vy: 0, ax: 0, ay: 0, nudge: 0, nudgedAt: NEVER },
    voyage: isClassic ? null : startVoyage(random),
  };
  serveBall(state);
  return state;
}

export function restingFlipper(side: layout.Side): Flipper {
  const halfTurn = (-side * layout.FLIPPER.restLift) / 2;
  return {
    halfSine: sin(halfTurn),
    halfCosine: cos(halfTurn),
    spin: 0,
    powered: false,
    pressedAt: NEVER,
  };
}

export function serveBall(state: PinballState): Ball {
  const { x, y } = SERVE_POINT;
  const ball: Ball = {
    id: ++state.ballsServed,
    place: 'playfield',
    x,
    y,
    vx: 0,
    vy: 0,
    spin: 0,
    height: 0,
    movedAt: NEVER,
    ramp: { index: 0, travel: 0, speed: 0, offset: 0, made: false },
    spinnerPassedAt: NEVER,
    haunts: [],
  };
  state.balls.push(ball);
  return ball;
}

export function isTilted({ voyage }: PinballState): boolean {
  return voyage !== null && voyage.turn.isTilted;
}

export function isInPlungerLane(ball: Ball): boolean {
  return (
    ball.place === 'playfield' &&
    ball.x > SERVE_POINT.x - BALL_RADIUS_METRES &&
    ball.y < metres(layout.PLUNGER.laneTopY)
  );
}

/** On the plunger's tip, or on up to two balls that are. */
export function waitsForPlunger(ball: Ball): boolean {
  return (
    ball.x > SERVE_POINT.x - BALL_RADIUS_METRES && ball.y < SERVE_POINT.y + 5 * BALL_RADIUS_METRES
  );
}

export function isReadyToLaunch(state: PinballState): boolean {
  return state.balls.some((ball) => waitsForPlunger(ball) && Math.abs(ball.vy) < 0.05);
}
