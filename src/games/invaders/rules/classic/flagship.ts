// Between waves the flagship only crosses. In the last fight it hunts behind a shield, and drops the
// shield to attack. Its head is armoured then, so the ship has to move out from under it.
import { clamp, type Point } from '../../../../sim/math';
import { pick } from '../../../../sim/random';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import { dropBomb } from '../bombs';
import { eventAt } from '../events';
import { FLAGSHIP, HALF_WIDTH, SHIP, SHOT_RADIUS } from '../field';
import { hitShip } from '../ship';
import type { Moving } from '../state';
import { sweepBy } from '../sweeps';
import { difficultyOf } from './difficulties';
import type { ClassicState, Flagship, Play } from './state';

const POINTS = 500;
export const OFF_FIELD_X = HALF_WIDTH + FLAGSHIP.halfWidth;
const SPEED = { crossing: 4.6, hunting: 9 };
const STANCE_TICKS = { hunting: ticks(1.6), charging: ticks(0.9), attacking: ticks(0.8) };
export const CHARGE_TICKS = STANCE_TICKS.charging;
export const BEAM_HALF_WIDTH = 1.3;
/** Where a salvo's bombs leave the flagship. Each flies outward at this many m/s for each metre. */
export const SALVO = { ports: [-3, 0, 3], spread: 0.6 };
/** It loses at most one of this many parts of its health in each attack. */
const PHASES = 5;
const HEAD_HALF_WIDTH = 1.6;
/** The share of its time between attacks that it has lost by the end of the fight. */
const MOST_SPEED_UP = 0.4;

export function summonFlagship({ state, emit }: Play, fights: boolean): void {
  const side = pick(state.random, [-1, 1]);
  const { flagshipHealth: health } = difficultyOf(state);
  const stance = fights ? 'hunting' : 'crossing';
  state.flagship = {
    id: state.nextId++,
    x: side * (OFF_FIELD_X - 0.1),
    y: FLAGSHIP.y,
    vx: -side * SPEED.crossing,
    vy: 0,
    health,
    stance,
    age: fights ? -STANCE_TICKS.hunting : 0,
    floor: 0,
    attack: 'salvo',
  };
  emit(eventAt('flagship', state.flagship));
}

export function isShielded({ stance, health, floor }: Flagship): boolean {
  return stance === 'hunting' || health <= floor;
}

function isTouched(flagship: Flagship, { x, y }: Point): boolean {
  return (
    Math.abs(x - flagship.x) < FLAGSHIP.halfWidth + SHOT_RADIUS &&
    Math.abs(y - flagship.y) < FLAGSHIP.halfHeight
  );
}

export function sweepFlagship({ flagship }: ClassicState, shot: Moving): number {
  return flagship ? sweepBy(shot, SHOT_RADIUS, flagship, isTouched) : Infinity;
}

export function isVulnerable({ flagship }: ClassicState, { x }: Point): boolean {
  if (!flagship || isShielded(flagship)) return false;
  return flagship.stance === 'crossing' || Math.abs(x - flagship.x) > HEAD_HALF_WIDTH;
}

export function strikeFlagship({ state, emit }: Play, at: Point): void {
  const { flagship } = state;
  if (!flagship || !isVulnerable(state, at)) return emit(eventAt('deflect', at));
  if (--flagship.health > 0) return emit(eventAt('dent', at));
  state.flagship = null;
  state.score += POINTS;
  emit(eventAt('flagshipDown', flagship, { points: POINTS }));
}

function changeStance(play: Play, flagship: Flagship): void {
  const { state, emit } = play;
  flagship.age = 0;
  if (flagship.stance === 'attacking') {
    flagship.stance = 'hunting';
    const harm = 1 - flagship.health / difficultyOf(state).flagshipHealth;
    flagship.age = Math.round(STANCE_TICKS.hunting * MOST_SPEED_UP * harm);
  } else if (flagship.stance === 'hunting') {
    flagship.stance = 'charging';
    flagship.attack = flagship.attack === 'beam' ? 'salvo' : 'beam';
    flagship.floor = Math.max(0, flagship.health - difficultyOf(state).flagshipHealth / PHASES);
    emit(eventAt('charge', flagship));
  } else {
    flagship.stance = 'attacking';
    if (flagship.attack === 'beam') return emit(eventAt('beam', flagship));
    for (const port of SALVO.ports)
      dropBomb(play, { x: flagship.x + port, y: flagship.y - 0.6 }, port * SALVO.spread);
  }
}

export function moveFlagship(play: Play): void {
  const { state } = play;
  const { flagship } = state;
  const [ship] = state.ships;
  if (!flagship) return;
  const { stance } = flagship;
  if (stance !== 'crossing') {
    const limit = HALF_WIDTH - BEAM_HALF_WIDTH;
    const gap = clamp(ship.x, -limit, limit) - flagship.x;
    flagship.vx = stance === 'hunting' ? clamp(gap * 4, -SPEED.hunting, SPEED.hunting) : 0;
    if (++flagship.age >= STANCE_TICKS[stance]) changeStance(play, flagship);
  }
  flagship.x += flagship.vx * TICK_SECONDS;
  if (Math.abs(flagship.x) >= OFF_FIELD_X) state.flagship = null;
  const isBeaming = flagship.stance === 'attacking' && flagship.attack === 'beam';
  const isInBeam = Math.abs(ship.x - flagship.x) < BEAM_HALF_WIDTH + SHIP.radius;
  if (isBeaming && isInBeam && ship.protection === 0) hitShip(play, ship);
}
