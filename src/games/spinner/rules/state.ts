import type { Random } from '../../../sim/random';
import type { Outcome, TickContext } from '../../../sim/rules';
import type { Blob, Moving } from './blob';
import type { SpinnerEvent } from './events';
import type { Knob } from './knobs';

/** The player's shot, or a bubble of a volley. */
export interface Flyer extends Moving {
  kind: 'shot' | 'incoming';
  bounces: number;
  /** Ticks in flight. It is negative while it waits in the barrel or in its port. */
  age: number;
}

export interface Gun {
  /** Radians from straight down, positive to the right. */
  aim: number;
  /** Ticks for which a key has been turning it, negative to the left. */
  turning: number;
  /** Colours. */
  loaded: number;
  next: number;
  /** The tick from which the next shot can leave. */
  readyAt: number;
}

export interface Volleys {
  /** Since the last volley. */
  misses: number;
  /** The ports that the next one will use. */
  ports: readonly number[];
}

export interface SpinnerState {
  tick: number;
  random: Random;
  nextId: number;
  score: number;
  outcome: Outcome | null;
  round: number;
  roundStartedAt: number;
  /** How many colours this round's blob was painted in. */
  colours: number;
  blob: Blob;
  gun: Gun;
  flyers: Flyer[];
  /** Cut off, and on their way to a wall. They touch nothing else. */
  falling: Moving[];
  volleys: Volleys;
  /** Tick stamps that pace the heartbeat and the aim's clicks. */
  heartbeatAt: number;
  aimClickAt: number;
}

export type Play = TickContext<SpinnerState, SpinnerEvent, Knob>;
