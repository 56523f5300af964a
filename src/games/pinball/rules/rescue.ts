import { itemAt } from '../../../sim/data';
import { cos, length, sin, TAU } from '../../../sim/math';
import { between } from '../../../sim/random';
import { ticks } from '../../../sim/time';
import { DRAIN_POINT } from './drain';
import { isCradled } from './parts/flipper';
import { isOnMagnet } from './parts/magnet';
import { pushOverCrest } from './parts/ramp';
import { waitsForPlunger, type Ball } from './state';
import type { Tick } from './table/table';
import { report } from './tick';

/**
 * A ball that stays within so many metres for so long is stuck: lying still, or rattling in one
 * spot. A ball's `haunts` has one entry for each of these limits.
 */
const LIMITS = [
  { radius: 0.006, patience: ticks(3) },
  { radius: 0.09, patience: ticks(12) },
];
/** The shove would lift a ball this many metres up the table, whatever the gravity. */
const SHOVE_HEIGHT = 0.12;
/** A ball that sticks once more than this has no way out, and is sent to the drain. */
const MOST_SHOVES = 10;

/** Shoves a stuck ball in a random direction, and again until it is free or given up. */
export function rescueIfStuck(tick: Tick, ball: Ball): void {
  const { state } = tick;
  const isHeld =
    waitsForPlunger(ball) || isCradled(tick.table, state, ball) || isOnMagnet(state, ball);
  for (let index = 0; index < LIMITS.length; index++) {
    const { radius, patience } = itemAt(LIMITS, index);
    const haunt = (ball.haunts[index] ??= { x: ball.x, y: ball.y, since: state.tick });
    if (isHeld || length(ball.x - haunt.x, ball.y - haunt.y) > radius) {
      haunt.x = ball.x;
      haunt.y = ball.y;
      haunt.since = state.tick;
    }
    if (state.tick - haunt.since >= patience) return shove(tick, ball);
  }
}

function shove(tick: Tick, ball: Ball): void {
  const { state, tuning } = tick;
  if (ball.shoves++ === MOST_SHOVES) {
    Object.assign(ball, { x: DRAIN_POINT.x, y: 0 });
    return;
  }
  const angle = between(state.random, 0, TAU);
  const speed = Math.max(length(ball.vx, ball.vy), Math.sqrt(2 * tuning.gravity * SHOVE_HEIGHT));
  ball.vx = cos(angle) * speed;
  ball.vy = sin(angle) * speed;
  if (ball.place === 'ramp') pushOverCrest(tick, ball);
  ball.haunts.length = 0;
  state.rescues++;
  report(tick, 'rescue', ball);
}
