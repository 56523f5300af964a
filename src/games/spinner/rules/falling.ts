// Cut-off bubbles keep the speed that the spin gave them, and burst at the walls.
import { keepWhere } from '../../../sim/data';
import { length, type Point } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import { eventAt } from './events';
import type { Play } from './state';
import { clearanceAt } from './tank';

/** A current away from the hub, in bubbles/s², so that they leave a still blob too. */
const CURRENT = 24;

function isInside({ x, y }: Point): boolean {
  return clearanceAt(x, y) > 0;
}

export function moveFalling({ state, tuning, emit }: Play): void {
  if (state.falling.length === 0) return;
  for (const bubble of state.falling) {
    const outward = CURRENT / Math.max(1, length(bubble.x, bubble.y));
    bubble.x += bubble.vx * TICK_SECONDS;
    bubble.y += bubble.vy * TICK_SECONDS;
    bubble.vx += bubble.x * outward * TICK_SECONDS;
    bubble.vy += (bubble.y * outward - tuning.gravity) * TICK_SECONDS;
    if (!isInside(bubble)) emit(eventAt('burst', bubble, { colour: bubble.colour }));
  }
  keepWhere(state.falling, isInside);
}
