import { TICK_SECONDS } from '../../../sim/time';
import type { ChompState, Play } from './state';

/** In m/s. The hero's share of it is less than its own speed, so that it can still climb. */
export const TOP_DRIFT = 6;
/** Per second. It sets the top speed of a gentle tilt, and stops the drift on a level board. */
const DRAG = 1.5;
/** If all drifted alike, the chase would be no different. */
const SHARES = { orb: 1, hero: 0.75, ghost: 0.5 };
const AT_REST = 1e-3;

export function updateDrift({ state, tuning: { gravity } }: Play): void {
  const drift = Math.min(TOP_DRIFT, state.drift + (gravity - DRAG * state.drift) * TICK_SECONDS);
  state.drift = gravity === 0 && drift < AT_REST ? 0 : drift;
}

/** Up the board, in m/s. */
export function driftSpeed(
  { drift }: Pick<ChompState, 'drift'>,
  kind: keyof typeof SHARES,
): number {
  return 0 - drift * SHARES[kind];
}

export function driftStep(state: ChompState, kind: keyof typeof SHARES): number {
  return driftSpeed(state, kind) * TICK_SECONDS;
}
