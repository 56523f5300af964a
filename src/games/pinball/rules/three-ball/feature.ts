import type { PinballEvent } from '../events';
import type { Tick } from '../table/table';
import type { ThreeBall } from './state';

/** One of three-ball's rules, such as the ball save or the combos. */
export interface Feature {
  /** Gets every event, the other features' included, unless the table is tilted. */
  onEvent?(tick: Tick, threeBall: ThreeBall, event: PinballEvent): void;
  /** Runs once a tick, after the balls have moved. */
  update?(tick: Tick, threeBall: ThreeBall): void;
}
