import type { PinballEvent } from '../events';
import type { Tick } from '../tick';
import type { Voyage } from './state';

/** One of three-ball's rules, such as the ball save or the combos. */
export interface Feature {
  /** Gets every event, the other features' included, unless the table is tilted. */
  onEvent?(tick: Tick, voyage: Voyage, event: PinballEvent): void;
  /** Runs once a tick, after the balls have moved. */
  update?(tick: Tick, voyage: Voyage): void;
}
