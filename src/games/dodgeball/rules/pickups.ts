import { distance, type Point } from '../../../sim/math';
import { between, pick, uniform } from '../../../sim/random';
import { ticks } from '../../../sim/time';
import { BODY_RADIUS } from './court';
import { eventAt } from './events';
import type { DodgeballState, Play, PowerKind } from './state';

export const PICKUP_RADIUS = 0.55;
export const POWER_TICKS = { shoes: ticks(8), slow: ticks(5) };
const OFFER_TICKS = ticks(8);
const INTERVAL = { min: 11, max: 15 };
/** Toward the rack, where there is less warning, and never at the player's feet. */
const AREA = { left: 3, right: 8, halfHeight: 6.6, fromPlayer: 4 };
const SHIELD_CHANCE = 0.25;
const SLOW_PACE = 0.55;
/** The share of the way that the balls' clock moves to its new pace in a tick. */
const PACE_EASING = 0.03;

function placeAwayFromPlayer({ random, player }: DodgeballState): Point {
  for (;;) {
    const x = between(random, AREA.left, AREA.right);
    const y = between(random, -AREA.halfHeight, AREA.halfHeight);
    if (distance({ x, y }, player) > AREA.fromPlayer) return { x, y };
  }
}

export function offerPickups({ state, emit }: Play): void {
  const { pickup, random, tick } = state;
  if (tick >= state.nextPickupAt) {
    const isShield = !state.hasShield && uniform(random) < SHIELD_CHANCE;
    const kind = isShield ? 'shield' : pick<PowerKind>(random, ['shoes', 'slow']);
    state.pickup = { kind, ...placeAwayFromPlayer(state), goneAt: tick + OFFER_TICKS };
    state.nextPickupAt = tick + ticks(between(random, INTERVAL.min, INTERVAL.max));
    emit(eventAt('offer', state.pickup));
  } else if (pickup && distance(pickup, state.player) < PICKUP_RADIUS + BODY_RADIUS) {
    if (pickup.kind === 'shield') state.hasShield = true;
    else state.powers[pickup.kind] = POWER_TICKS[pickup.kind];
    state.pickup = null;
    emit(eventAt(pickup.kind, pickup));
  } else if (pickup && tick >= pickup.goneAt) {
    state.pickup = null;
  }
}

export function updatePowers({ state, emit }: Play): void {
  const { powers } = state;
  if (powers.shoes === 1 || powers.slow === 1) emit(eventAt('wornOff', state.player));
  powers.shoes = Math.max(0, powers.shoes - 1);
  powers.slow = Math.max(0, powers.slow - 1);
  powers.grace = Math.max(0, powers.grace - 1);
  state.pace += ((powers.slow > 0 ? SLOW_PACE : 1) - state.pace) * PACE_EASING;
}
