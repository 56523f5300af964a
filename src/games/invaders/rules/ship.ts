import type { Input } from '../../../sim/input';
import { clamp, type Point } from '../../../sim/math';
import { shoveOf, slowShove } from '../../../sim/shove';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import { eventAt } from './events';
import { FIELD, SHIP } from './field';
import { KINDS } from './kinds';
import type { InvadersTuning } from './knobs';
import type { Alien, Battle, BattlePlay, Moving, Ship } from './state';
import { sweepCircle } from './sweeps';

export const ACTIONS = ['left', 'right', 'fire'] as const;
export type Action = (typeof ACTIONS)[number];

export const PROTECTION_TICKS = ticks(1.5);
const FAST_SHIP = 1.3;

export function newShip(id: number, x: number): Ship {
  return {
    goal: null,
    id,
    x,
    y: SHIP.y,
    vx: 0,
    vy: 0,
    reload: 0,
    protection: 0,
    isTriggered: false,
  };
}

export function shipSpeed({ gear }: Battle, tuning: InvadersTuning): number {
  return tuning.shipSpeed * (gear.hasFastShip ? FAST_SHIP : 1);
}

/** Keys and the stick steer. A pointer names a place to go to, which the ship does at its usual speed. */
export function moveShip(ship: Ship, input: Input<Action>, speed: number): void {
  const { held, pressed, stick, pointer } = input;
  const way = Number(held.right || pressed.right) - Number(held.left || pressed.left) || stick.x;
  if (pointer) ship.goal = pointer.x - FIELD.width / 2;
  if (way !== 0) ship.goal = null;
  const steered =
    ship.goal === null ? way * speed : clamp((ship.goal - ship.x) / TICK_SECONDS, -speed, speed);
  slowShove(ship);
  const vx = steered + shoveOf(ship).x;
  const x = clamp(ship.x + vx * TICK_SECONDS, -SHIP.limit, SHIP.limit);
  ship.vx = x === ship.x ? 0 : vx;
  ship.x = x;
  ship.protection = Math.max(0, ship.protection - 1);
}

export function nearestShip({ ships }: Battle, { x }: Point): Ship {
  let [nearest] = ships;
  for (const ship of ships) if (Math.abs(ship.x - x) < Math.abs(nearest.x - x)) nearest = ship;
  return nearest;
}

/** Nothing touches a ship that is protected. */
export function touchedShip({ ships }: Battle, mover: Moving, radius: number): Ship | null {
  for (const ship of ships)
    if (ship.protection === 0 && sweepCircle(mover, ship, radius + SHIP.radius) <= 1) return ship;
  return null;
}

/** An alien that rams the ship dies of it, and scores nothing. */
export function hitShip({ state, emit }: BattlePlay, ship: Ship, rammer?: Alien): void {
  state.lives = Math.max(0, state.lives - 1);
  ship.protection = PROTECTION_TICKS;
  if (rammer) emit(eventAt('kill', rammer, { index: KINDS.indexOf(rammer.kind) }));
  emit(eventAt('shipHit', ship, { index: state.ships.indexOf(ship) }));
}
