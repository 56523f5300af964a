import type { Point } from '../../../sim/math';
import type { EventType } from './events';
import type { Tick } from './table/table';

/** Emits an event that scores nothing. */
export function report(tick: Tick, type: EventType, at: Point, index = 0, speed = 0): void {
  pay(tick, type, at, 0, index, speed);
}

/** Emits an event and adds its points. */
export function pay(
  tick: Tick,
  type: EventType,
  at: Point,
  points: number,
  index = 0,
  speed = 0,
  shot = '',
): void {
  const { state } = tick;
  const before = state.score;
  state.score += points;
  tick.emit({ type, x: at.x, y: at.y, index, speed, points, shot });
  if (state.goal !== null && before < state.goal && state.score >= state.goal) {
    state.goalReachedAt = state.tick;
    report(tick, 'goal', at);
  }
}
