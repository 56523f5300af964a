import { isDead } from './kickers';
import type { Ball } from './state';
import type { Solid, Tick } from './table/table';
import { report } from './tick';

/** Softer knocks make no sound and move no target. In m/s. */
export const SOFTEST_KNOCK = 0.12;

export function handleHit(tick: Tick, ball: Ball, solid: Solid, speed: number): void {
  const { onHit, kicker, surface, index } = solid;
  if (onHit && !(kicker && isDead(tick.state, kicker))) return onHit(tick, ball, speed);
  if (speed < SOFTEST_KNOCK) return;
  const isHard = surface === 'steel' || surface === 'gate' || surface === 'ball';
  const type = surface === 'flipper' ? 'flipperHit' : isHard ? 'steelHit' : 'rubberHit';
  report(tick, type, ball, index, speed);
}
