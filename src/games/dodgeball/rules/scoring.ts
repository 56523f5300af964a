import type { Point } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import { eventAt } from './events';
import type { DodgeballState, Play } from './state';

const POINTS_PER_SECOND = 10;
const NEAR_MISS_POINTS = 25;
export const MOST_HEAT = 4;
const SECONDS_PER_HEAT = 4;

export function multiplierOf({ heat }: DodgeballState): number {
  return 1 + Math.ceil(heat);
}

export function scoreTime({ state }: Play): void {
  state.score += POINTS_PER_SECOND * TICK_SECONDS * state.difficulty * multiplierOf(state);
  state.heat = Math.max(0, state.heat - TICK_SECONDS / SECONDS_PER_HEAT);
}

export function scoreNearMiss({ state, emit }: Play, at: Point): void {
  const points = NEAR_MISS_POINTS * state.difficulty * multiplierOf(state);
  state.score += points;
  state.nearMisses++;
  // A whole step up, however far the last one had faded.
  state.heat = Math.min(MOST_HEAT, Math.ceil(state.heat) + 1);
  emit(eventAt('nearMiss', at, state.heat / MOST_HEAT, points));
}
