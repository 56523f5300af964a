import type { Input } from '../../../sim/input';
import { clamp } from '../../../sim/math';
import { shoveOf, slowShove } from '../../../sim/shove';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import { eventAt } from './events';
import { FIELD, SHIP } from './field';
import type { InvadersTuning } from './knobs';
import { KINDS, type Alien, type InvadersState, type Moving, type Play } from './state';
import { sweepCircle } from './sweeps';

export const ACTIONS = ['left', 'right', 'fire'] as const;
export type Action = (typeof ACTIONS)[number];

export const PROTECTION_TICKS = ticks(1.5);
const FAST_SHIP = 1.3;

export function shipSpeed({ gear }: InvadersState, tuning: InvadersTuning): number {
  return tuning.shipSpeed * (gear.hasFastShip ? FAST_SHIP : 1);
}

/** Keys and the stick steer. A pointer names a place to go to, which the ship does at its usual speed. */
export function moveShip({ state, tuning }: Play, input: Input<Action>): void {
  const { ship } = state;
  const { held, pressed, stick, pointer } = input;
  const way = Number(held.right || pressed.right) - Number(held.left || pressed.left) || stick.x;
  const speed = shipSpeed(state, tuning);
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

/** Nothing touches a ship that is protected. */
export function touchesShip({ ship }: InvadersState, mover: Moving, radius: number): boolean {
  return ship.protection === 0 && sweepCircle(mover, ship, radius + SHIP.radius) <= 1;
}

/** An alien that rams the ship dies of it, and scores nothing. */
export function hitShip({ state, emit }: Play, rammer?: Alien): void {
  state.lives--;
  state.ship.protection = PROTECTION_TICKS;
  if (rammer) emit(eventAt('kill', rammer, { index: KINDS.indexOf(rammer.kind) }));
  emit(eventAt('shipHit', state.ship));
}
