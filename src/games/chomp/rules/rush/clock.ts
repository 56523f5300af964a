// Three minutes, and the medals that the score earns in them.
import { ticks, TICKS_PER_SECOND } from '../../../../sim/time';
import { eventAt } from './events';
import type { RushBoard } from './plan';
import type { Play } from './state';

export const CLOCK_TICKS = ticks(180);
/** The last seconds are counted aloud. */
export const COUNTDOWN_SECONDS = 10;

export function medalFor({ medals }: RushBoard, score: number): number {
  return medals.findLastIndex((needed) => score >= needed) + 1;
}

export function addScore({ state, board, emit }: Play, points: number): void {
  const before = medalFor(board, state.score);
  state.score += points;
  const medal = medalFor(board, state.score);
  if (medal > before) emit(eventAt('medal', state.hero, medal, medal / 3));
}

export function runClock({ state, board, emit }: Play): void {
  state.clock = Math.max(0, state.clock - 1);
  const seconds = state.clock / TICKS_PER_SECOND;
  if (state.clock === 0) {
    state.outcome = medalFor(board, state.score) > 0 ? 'won' : 'lost';
    emit(eventAt(state.outcome, state.hero));
  } else if (seconds <= COUNTDOWN_SECONDS && Number.isInteger(seconds))
    emit(eventAt('countdown', state.hero, seconds, 1 - seconds / COUNTDOWN_SECONDS));
}
