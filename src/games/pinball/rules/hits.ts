import type { EventType } from './events';
import { isDead } from './kickers';
import type { SurfaceName } from './physics/surfaces';
import type { Ball } from './state';
import type { Solid, Tick } from './table/table';
import { report } from './tick';

/** Softer knocks make no sound and move no target. In m/s. */
export const SOFTEST_KNOCK = 0.12;

const KNOCKS: Record<SurfaceName, EventType> = {
  steel: 'steelHit',
  gate: 'steelHit',
  wood: 'woodHit',
  felt: 'feltHit',
  ball: 'ballHit',
  flipper: 'flipperHit',
  rubber: 'rubberHit',
  bumper: 'rubberHit',
  slingshot: 'rubberHit',
  plunger: 'rubberHit',
};

export function handleHit(tick: Tick, ball: Ball, solid: Solid, speed: number): void {
  const { onHit, kicker, surface, index } = solid;
  if (onHit && !(kicker && isDead(tick.state, kicker))) return onHit(tick, ball, speed);
  if (speed < SOFTEST_KNOCK) return;
  report(tick, KNOCKS[surface], ball, index, speed);
}
