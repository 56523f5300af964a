import type { PinballEvent } from '../events';
import type { Tick } from '../table/table';
import { AWARDS } from './awards';
import { BALL_SAVE } from './ball-save';
import { BONUS } from './bonus';
import { COMBOS } from './combos';
import type { Feature } from './feature';
import { LANE_CHANGE } from './lane-change';
import { LOCKS } from './locks';
import { MISSIONS } from './missions';
import { MODES } from './modes';
import { MULTIBALL } from './multiball';
import { RANKS } from './ranks';
import { SKILL_SHOT } from './skill-shot';
import type { ThreeBall } from './state';
import { TILT } from './tilt';
import { TROUGH } from './trough';

/** The trough is last: it decides that a ball is over once nothing else has brought one back. */
const FEATURES: readonly Feature[] = [
  TILT,
  SKILL_SHOT,
  LANE_CHANGE,
  AWARDS,
  COMBOS,
  BALL_SAVE,
  RANKS,
  MODES,
  MISSIONS,
  LOCKS,
  MULTIBALL,
  BONUS,
  TROUGH,
];

/** `pending` holds the tick's events so far. Those that the features emit join it. */
export function runThreeBall(tick: Tick, threeBall: ThreeBall, pending: PinballEvent[]): void {
  dispatch(tick, threeBall, pending);
  for (const feature of FEATURES) {
    feature.update?.(tick, threeBall);
    // Another player is up, whose game begins with the next tick.
    if (tick.state.threeBall !== threeBall) return;
    dispatch(tick, threeBall, pending);
  }
}

function dispatch(tick: Tick, threeBall: ThreeBall, pending: PinballEvent[]): void {
  for (let event = pending.shift(); event && !threeBall.turn.isTilted; event = pending.shift()) {
    for (const feature of FEATURES) feature.onEvent?.(tick, threeBall, event);
  }
}
