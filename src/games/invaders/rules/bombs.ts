import { itemAt, keepWhere } from '../../../sim/data';
import { clamp, type Point } from '../../../sim/math';
import { between } from '../../../sim/random';
import { TICK_SECONDS } from '../../../sim/time';
import { bounce } from './bounce';
import { chipBunker, normalAt, sweepBunkers } from './bunkers';
import { strikeCity } from './city';
import { eventAt } from './events';
import { ALIEN_RADIUS, BOMB_RADIUS, FIELD, HALF_WIDTH, SHIP } from './field';
import { hitShip, nearestShip, touchedShip } from './ship';
import { remove, type Alien, type BattlePlay, type Bomb } from './state';
import { placeAt } from './sweeps';

/** Bombs are thrown down, so that they arrive even without gravity. */
const LAUNCH_SPEED = 3;
const CRATER = 0.62;
/** A bomb that would leave a bunker any slower goes off on it. */
const LEAST_REBOUND = 1;
/** From any lower, a bomb would give no time to answer it. */
export const LOWEST_BOMBER = 6;
/** The fastest that a moth throws a bomb sideways at the ship, and a jelly at random. */
const THROW = { moth: 4, jelly: 2 };

/** Seconds until something that is `height` up and sinking at `speed` is down. */
function fallSeconds(height: number, speed: number, gravity: number): number {
  return (2 * height) / (speed + Math.sqrt(Math.max(0, speed * speed + 2 * gravity * height)));
}

/** Its sideways speed is cut, if need be, so that it falls within the field. */
export function dropBomb({ state, tuning, emit }: BattlePlay, from: Point, vx: number): void {
  const y = from.y - ALIEN_RADIUS;
  const seconds = fallSeconds(Math.max(y, 1), LAUNCH_SPEED, tuning.gravity);
  const target = clamp(from.x + vx * seconds, -SHIP.limit, SHIP.limit);
  state.bombs.push({
    id: state.nextId++,
    x: from.x,
    y,
    vx: (target - from.x) / seconds,
    vy: -LAUNCH_SPEED,
  });
  emit(eventAt('bomb', from));
}

/** The sideways speed that brings a bomb to `x` at the ships' height. */
export function throwTo({ tuning }: BattlePlay, from: Point, x: number): number {
  const height = Math.max(1, from.y - ALIEN_RADIUS - SHIP.y);
  return (x - from.x) / fallSeconds(height, LAUNCH_SPEED, tuning.gravity);
}

export function aimedThrow(play: BattlePlay, from: Point): number {
  return throwTo(play, from, nearestShip(play.state, from).x);
}

export function throwBomb(play: BattlePlay, alien: Alien): void {
  let vx = 0;
  if (alien.kind === 'jelly') vx = between(play.state.random, -THROW.jelly, THROW.jelly);
  if (alien.kind === 'moth') vx = clamp(aimedThrow(play, alien), -THROW.moth, THROW.moth);
  dropBomb(play, alien, vx);
}

/** The lab can throw one above the field, and it comes back. One that bounces out is gone. */
function isInReach({ y, hasBounced }: Bomb): boolean {
  return y < (hasBounced ? 1 : 2) * FIELD.height;
}

export function moveBombs({ state, tuning }: BattlePlay): void {
  for (const bomb of state.bombs) {
    bomb.vy -= tuning.gravity * TICK_SECONDS;
    bomb.x = clamp(bomb.x + bomb.vx * TICK_SECONDS, -HALF_WIDTH, HALF_WIDTH);
    if (Math.abs(bomb.x) === HALF_WIDTH) bomb.vx = 0;
    bomb.y += bomb.vy * TICK_SECONDS;
  }
  keepWhere(state.bombs, isInReach);
}

/** Returns whether it bounced. Each bounce takes a bite, so that none goes on for ever. */
function strikeBunker(play: BattlePlay, bomb: Bomb, share: number, elasticity: number): boolean {
  const at = placeAt(bomb, share);
  const normal = normalAt(play.state, at);
  chipBunker(play, at, CRATER);
  if (bounce(bomb, normal.x, normal.y, elasticity) * elasticity < LEAST_REBOUND) return false;
  Object.assign(bomb, at, { hasBounced: true });
  play.emit(eventAt('bounce', at));
  return true;
}

/** `toll` is the people that one kills, and `elasticity` that of the bunkers. */
export function landBombs(play: BattlePlay, toll: number, elasticity: number): void {
  const { state, emit } = play;
  for (let index = state.bombs.length - 1; index >= 0; index--) {
    const bomb = itemAt(state.bombs, index);
    const atBunker = sweepBunkers(state, bomb);
    const ship = touchedShip(state, bomb, BOMB_RADIUS);
    if (atBunker <= 1) {
      if (strikeBunker(play, bomb, atBunker, elasticity)) continue;
    } else if (ship) hitShip(play, ship);
    else if (bomb.y > 0) continue;
    else emit(eventAt('cityHit', bomb, { amount: strikeCity(state, bomb.x, toll) }));
    remove(state.bombs, bomb);
  }
}
