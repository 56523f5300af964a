import type { PinballEvent } from '../events';
import type { Tick } from '../tick';
import { BALL_SAVE } from './ball-save';
import { BONUS } from './bonus';
import { COILS } from './coils';
import { COMBOS } from './combos';
import type { Feature } from './feature';
import { KICKBACK } from './kickback';
import { TOP_LANES } from './lanes';
import { LOCKS } from './locks';
import { MISSION_CONTROL } from './mission-control';
import { MODES } from './modes';
import { MULTIBALL } from './multiball';
import { RANKS } from './ranks';
import { SKILL_SHOT } from './skill-shot';
import type { Voyage } from './state';
import { TILT } from './tilt';
import { TROUGH } from './trough';

/** The trough is last: it decides that a ball is over once nothing else has brought one back. */
const FEATURES: readonly Feature[] = [
  TILT,
  COILS,
  SKILL_SHOT,
  TOP_LANES,
  COMBOS,
  KICKBACK,
  BALL_SAVE,
  RANKS,
  MODES,
  MISSION_CONTROL,
  LOCKS,
  MULTIBALL,
  BONUS,
  TROUGH,
];

/** `pending` holds the tick's events so far. Those that the features emit join it. */
export function runVoyage(tick: Tick, voyage: Voyage, pending: PinballEvent[]): void {
  dispatch(tick, voyage, pending);
  for (const feature of FEATURES) {
    feature.update?.(tick, voyage);
    dispatch(tick, voyage, pending);
  }
}

function dispatch(tick: Tick, voyage: Voyage, pending: PinballEvent[]): void {
  for (let event = pending.shift(); event && !voyage.turn.isTilted; event = pending.shift()) {
    for (const feature of FEATURES) feature.onEvent?.(tick, voyage, event);
  }
}
