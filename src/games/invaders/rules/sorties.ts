// How an alien flies away from its formation, and back. A moth dives at a ship, a scarab strafes, and
// a jelly drifts and sinks. Each only sets the alien's velocity and role.
import { clamp, length, type Point } from '../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import { dropBomb, LOWEST_BOMBER } from './bombs';
import { eventAt } from './events';
import { ALIEN_LIMIT, SHIP } from './field';
import { KINDS, type Kind } from './kinds';
import { nearestShip } from './ship';
import type { Alien, BattlePlay, Role } from './state';

/** An alien shakes in its place for this long before it leaves. */
export const REARING_TICKS = ticks(0.5);
export const SORTIES: Partial<Record<Kind, Role>> = {
  moth: 'diving',
  scarab: 'strafing',
  jelly: 'drifting',
};
/** It steers at the ship until it is down to `blind`, and pulls up at the ship's height. */
const DIVE = { swing: 7, fall: 10, steering: 20, fastest: 9, blind: 5 };
const STRAFE = { height: 8, speed: 8, bombEvery: ticks(0.45), bombs: 2, run: ticks(1.1) };
/** Any alien falls straight from `plunge`: lower, it would sweep the ship's lane below the gun. */
const DRIFT = { speed: 4.2, sink: 1, plunge: 4.5 };
const RETURN_SPEED = 13;

export function take(alien: Alien, role: Role): void {
  alien.role = role;
  alien.age = 0;
}

export function beginSortie({ emit }: BattlePlay, alien: Alien): void {
  take(alien, 'rearing');
  emit(eventAt('sortie', alien, { index: KINDS.indexOf(alien.kind) }));
}

function toward(from: number, to: number, rate: number): number {
  return from + clamp(to - from, -rate * TICK_SECONDS, rate * TICK_SECONDS);
}

/** It will be there after this tick. */
export function flyTo(alien: Alien, { x, y }: Point): void {
  alien.vx = (x - alien.x) / TICK_SECONDS;
  alien.vy = (y - alien.y) / TICK_SECONDS;
}

/** `home` is its place in the formation, and `heading` the way that this is going. */
type Behaviour = (play: BattlePlay, alien: Alien, home: Point, heading: number) => void;

export const BEHAVIOURS: Record<Exclude<Role, 'entering'>, Behaviour> = {
  marching(_, alien, home) {
    flyTo(alien, home);
    if (alien.y < DRIFT.plunge) take(alien, 'drifting');
  },

  rearing({ state }, alien, home, heading) {
    flyTo(alien, home);
    if (alien.age < REARING_TICKS) return;
    alien.side = alien.kind === 'jelly' ? -heading : nearestShip(state, alien).x < alien.x ? -1 : 1;
    take(alien, SORTIES[alien.kind] ?? 'marching');
  },

  diving({ state }, alien) {
    // It swings wide first, which shows where it is coming from.
    if (alien.age === 1) Object.assign(alien, { vx: -alien.side * DIVE.swing, vy: 0 });
    const gap = nearestShip(state, alien).x - alien.x;
    const wanted = clamp(gap * 3, -DIVE.fastest, DIVE.fastest);
    if (alien.y > DIVE.blind) alien.vx = toward(alien.vx, wanted, DIVE.steering);
    alien.vy = toward(alien.vy, -DIVE.fall, DIVE.fall * 1.5);
    if (alien.y <= SHIP.y) take(alien, 'returning');
  },

  strafing(play, alien) {
    const above = alien.y - STRAFE.height;
    if (Math.abs(alien.x) >= ALIEN_LIMIT) alien.side = -Math.sign(alien.x);
    alien.vx = toward(alien.vx, alien.side * STRAFE.speed, 25);
    alien.vy = toward(alien.vy, clamp(-above * 5, -STRAFE.speed, 0), 30);
    // Its run is timed from when it is low enough.
    if (above > 1) alien.age = 0;
    const isDue = alien.age > 0 && alien.age % STRAFE.bombEvery === 0;
    const isArmed = alien.age <= STRAFE.bombs * STRAFE.bombEvery && play.tuning.bombRate > 0;
    if (isDue && isArmed && alien.y > LOWEST_BOMBER) dropBomb(play, alien, alien.vx / 4);
    if (alien.age >= STRAFE.run) take(alien, 'returning');
  },

  drifting(_, alien) {
    if (Math.abs(alien.x) >= ALIEN_LIMIT) alien.side = -Math.sign(alien.x);
    const plunges = alien.y < DRIFT.plunge;
    alien.vx = plunges ? 0 : alien.side * DRIFT.speed;
    alien.vy = plunges ? -DRIFT.speed : -DRIFT.sink;
  },

  returning(_, alien, home) {
    const { vx, vy } = alien;
    flyTo(alien, home);
    // It gains speed, so that it catches up with any march.
    const reach = RETURN_SPEED * (1 + alien.age * TICK_SECONDS * 0.3);
    const needed = length(alien.vx, alien.vy);
    if (needed <= reach * 4) return take(alien, 'marching');
    alien.vx = toward(vx, (alien.vx / needed) * reach, reach * 8);
    alien.vy = toward(vy, (alien.vy / needed) * reach, reach * 20);
  },
};
