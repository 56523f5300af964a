import type { Point } from '../../../sim/math';
import type { TickContext } from '../../../sim/rules';
import type { EventType, PinballEvent } from './events';
import type { Knob } from './knobs';
import { isTilted, type PinballState } from './state';

export type Tick = TickContext<PinballState, PinballEvent, Knob>;

/** The table's own points are multiplied by this in `three-ball`. */
export const VOYAGE_SCALE = 100;

/** What each feat is worth. Bumpers carry their own values in the layout. */
export const POINTS = {
  slingshot: 3,
  spinner: 1,
  inlane: 5,
  outlane: 10,
  rollover: 10,
  rolloversDone: 30,
  dropTarget: 10,
  dropBankDone: 50,
  standup: 10,
  standupsDone: 30,
  orbit: 75,
  rampMade: 75,
  saucerCatch: 30,
} as const satisfies Partial<Record<EventType, number>>;

/** Emits an event that scores nothing. */
export function report(tick: Tick, type: EventType, at: Point, index = 0, speed = 0): void {
  tick.emit({ type, x: at.x, y: at.y, index, speed, points: 0 });
}

/** Emits an event and adds its points. */
export function pay(
  tick: Tick,
  type: EventType,
  at: Point,
  points: number,
  index = 0,
  speed = 0,
): void {
  const { state } = tick;
  const before = state.score;
  state.score += points;
  tick.emit({ type, x: at.x, y: at.y, index, speed, points });
  if (state.goal !== null && before < state.goal && state.score >= state.goal) {
    state.goalReachedAt = state.tick;
    report(tick, 'goal', at);
  }
}

/** What the table's own points come to in this game, at this moment. */
export function scaled(state: PinballState, points: number): number {
  if (isTilted(state)) return 0;
  return state.voyage ? points * VOYAGE_SCALE : points;
}

export function score(
  tick: Tick,
  type: keyof typeof POINTS,
  at: Point,
  index = 0,
  speed = 0,
): void {
  pay(tick, type, at, scaled(tick.state, POINTS[type]), index, speed);
}
