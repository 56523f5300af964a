// The formation's march.
import { TICK_SECONDS } from '../../../../sim/time';
import { eventAt } from '../events';
import { ALIEN_LIMIT } from '../field';
import type { Alien } from '../state';
import type { ClassicState, Play } from './state';

const DROP = 0.7;
const DROP_SPEED = 6;
/** Metres from one beat to the next. */
const STRIDE = 1.3;
/** How many times its first speed a formation gains as it dwindles to nothing. */
const SPEED_UP = 2.5;

/** A drifter has left for good. The others come back to their places. */
function hasPlace({ role }: Alien): boolean {
  return role !== 'drifting';
}

/** From 0 for a full formation to nearly 1. */
function thinning({ aliens, fleet }: ClassicState): number {
  return 1 - aliens.length / fleet.size;
}

export function march({ state, tuning, emit }: Play): void {
  const { fleet, aliens } = state;
  let lead = -Infinity;
  for (const alien of aliens)
    if (hasPlace(alien)) lead = Math.max(lead, alien.slot.x * fleet.heading);
  if (lead === -Infinity) return;

  const thin = thinning(state);
  const step = tuning.marchSpeed * (1 + SPEED_UP * thin * thin) * TICK_SECONDS;
  const room = ALIEN_LIMIT - lead - fleet.x * fleet.heading;
  fleet.x += fleet.heading * Math.min(step, room);
  if (room <= step) {
    fleet.heading = -fleet.heading;
    fleet.dropLeft += DROP;
    emit(eventAt('drop', fleet));
  }
  const fall = Math.min(fleet.dropLeft, DROP_SPEED * TICK_SECONDS);
  fleet.y -= fall;
  fleet.dropLeft -= fall;

  const beat = Math.floor((fleet.marched + step) / STRIDE);
  if (beat > Math.floor(fleet.marched / STRIDE)) emit(eventAt('beat', fleet, { index: beat }));
  fleet.marched += step;
}
