import type { PinballEvent } from '../events';
import type { Tick } from '../tick';
import type { Voyage } from './state';

/** One rule of the voyage. */
export interface Feature {
  /** Hears every event, the other features' included, unless the table is tilted. */
  onEvent?(tick: Tick, voyage: Voyage, event: PinballEvent): void;
  /** Runs once a tick, after the balls have moved. */
  update?(tick: Tick, voyage: Voyage): void;
}
