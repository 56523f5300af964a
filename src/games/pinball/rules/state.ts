import type { Random } from '../../../sim/random';
import type { Outcome } from '../../../sim/rules';
import { NEVER } from './never';
import { BALL_RADIUS, PLUNGER } from './table/cabinet';
import { BALL_RADIUS_METRES, metres, toField } from './table/units';
import type { ThreeBall } from './three-ball/state';

/** The parts that give a ball energy. */
export type Kicker = 'bumper' | 'slingshot' | 'saucer' | 'kickback' | 'magnet' | 'disc';

export interface Ball {
  id: number;
  /** Only a ball on the playfield is in the physics world. */
  place: 'playfield' | 'ramp' | 'saucer';
  x: number;
  y: number;
  vx: number;
  vy: number;
  spin: number;
  /** How fast its underside moves over the table. It is zero for a ball that rolls, as all do off a disc. */
  skid: { x: number; y: number };
  /** Above the playfield, for the view. Collisions are planar. */
  height: number;
  /** The tick on which it last changed place. */
  movedAt: number;
  /** While on a ramp: which one, how far along and how far off its centre line. */
  ramp: { index: number; travel: number; speed: number; offset: number; made: boolean };
  /** While in a saucer: which one, and the tick on which it lets go. */
  saucer: { index: number; ejectAt: number };
  /** The orbit that it last entered. */
  orbit: { index: number; enteredAt: number };
  /** Where it has stayed since which tick, to notice when it is stuck. */
  haunts: { x: number; y: number; since: number }[];
  /** How often it has been shoved free. */
  shoves: number;
}

export interface FlipperState {
  /** The z and w of the body's quaternion, which restore it exactly where an angle would not. */
  halfSine: number;
  halfCosine: number;
  spin: number;
  powered: boolean;
  pressedAt: number;
  /** When it last rose, and how many quick flips in a row that made. */
  flippedAt: number;
  quickFlips: number;
  /** Of that flip, as a share of the full strength. */
  strength: number;
}

export interface CaptiveState {
  /** From its rest toward its target, in metres. */
  travel: number;
  speed: number;
}

export interface MagnetState {
  /** From 0 to 1. */
  power: number;
  /** The id of the ball that it holds, or 0. */
  held: number;
  /** For how many ticks it has pulled on a ball, and had one in its middle or held it. */
  pulled: number;
  settled: number;
  /** The id of the ball that it has let go, or 0, and the speed that it has still to give it. */
  thrown: number;
  throwLeft: number;
}

export interface DiscState {
  /** In radians, and radians a second, anticlockwise. */
  angle: number;
  spin: number;
}

export interface DiverterState {
  /** From 0 at rest to 1 when it has swung. */
  swing: number;
  /** For how many ticks a ball has lain on it, and until when it goes the other way to let that by. */
  pressed: number;
  yieldsUntil: number;
}

export interface LightState {
  /** When a shot last lit it, or `NEVER` if it has gone out since. */
  litAt: number;
  /** How often it has been collected since. */
  used: number;
}

/** What the table remembers of one player's game. */
export interface PlayerGame {
  /** From 0. */
  player: number;
  score: number;
  goalReachedAt: number;
  /** Counts the extra balls that have been won. */
  ballsPerGame: number;
  /** Counts the ball in play. */
  ballsLeft: number;
  /** Of the game's own balls, without the extra ones. */
  turnsLeft: number;
  dropTargetsDown: boolean[];
  /** The banks that are waiting to rise, each by one of its targets. */
  banksDown: { target: number; since: number }[];
  /** By rule: which members are lit, how many steps are made and until when, and the count. */
  groups: boolean[][];
  sequences: { made: number; until: number }[];
  counters: number[];
  lights: LightState[];
  specials: number;
  /** Null in `one-ball`. */
  threeBall: ThreeBall | null;
}

/** It holds the game of the player who is up, and at the end the winner's. */
export interface PinballState extends PlayerGame {
  tick: number;
  random: Random;
  /** The other players' games, in the order of their turns. */
  waiting: PlayerGame[];
  /** The score that wins, or null where the game has none. */
  goal: number | null;
  outcome: Outcome | null;
  ballsServed: number;
  rescues: number;
  balls: Ball[];
  flippers: FlipperState[];
  plunger: { pull: number; releasedAt: number; strikeSpeed: number };
  /** When each part last scored, so that one hit scores once. */
  hitAt: number[];
  /** How often each kind of kicker has fired since the last flip or launch of a ball. */
  kicks: Record<Kicker, number>;
  /** In turns and turns a second. */
  spinners: { turn: number; speed: number }[];
  captives: CaptiveState[];
  magnets: MagnetState[];
  discs: DiscState[];
  diverters: DiverterState[];
  /** How the cabinet is moving, and the nudge that set it off. */
  sway: Record<'x' | 'y' | 'vx' | 'vy' | 'ax' | 'ay' | 'nudge' | 'nudgedAt', number>;
}

/** Where a ball waits for the plunger. */
export const SERVE_POINT = toField({
  x: PLUNGER.x,
  y: PLUNGER.tipY + BALL_RADIUS,
});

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
    skid: { x: 0, y: 0 },
    height: 0,
    movedAt: NEVER,
    ramp: { index: 0, travel: 0, speed: 0, offset: 0, made: false },
    saucer: { index: 0, ejectAt: NEVER },
    orbit: { index: 0, enteredAt: NEVER },
    haunts: [],
    shoves: 0,
  };
  state.balls.push(ball);
  return ball;
}

export function isTilted({ threeBall }: PinballState): boolean {
  return threeBall !== null && threeBall.turn.isTilted;
}

export function isInPlungerLane(ball: Ball): boolean {
  return (
    ball.place === 'playfield' &&
    ball.x > SERVE_POINT.x - BALL_RADIUS_METRES &&
    ball.y < metres(PLUNGER.laneTopY)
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
