// A crate or a capsule sinks to the ships' height, and waits there for a while.
import { TICK_SECONDS, ticks } from '../../../sim/time';
import { CRATE_RADIUS, SHIP } from './field';
import type { Moving } from './state';

/** It starts at this speed. Under its parachute, its top speed grows with gravity. */
export const SLOWEST_SINK = 2.5;
const SINK_PER_ROOT_GRAVITY = 1.2;
export const WAIT_TICKS = ticks(4);
/** A ship's wings gather one, though only its body can be hit. */
export const GATHER_REACH = SHIP.radius + CRATE_RADIUS + 0.5;

/** Returns whether its wait is over. */
export function sinkPickup(pickup: Moving & { left: number }, gravity: number): boolean {
  const fastest = SLOWEST_SINK + SINK_PER_ROOT_GRAVITY * Math.sqrt(gravity);
  const isDown = pickup.y <= SHIP.y;
  pickup.vy = isDown ? 0 : Math.max(-fastest, pickup.vy - gravity * TICK_SECONDS);
  pickup.y = Math.max(SHIP.y, pickup.y + pickup.vy * TICK_SECONDS);
  return isDown && --pickup.left === 0;
}
