import type { Input } from '../../../sim/input';
import type { Random } from '../../../sim/random';
import type { Outcome, Setup, TickContext } from '../../../sim/rules';
import type { Action } from './actions';
import type { Blob } from './blob';
import type { Moving } from './bubbles';
import type { SpinnerEvent } from './events';
import type { Knob } from './knobs';
import type { Layout } from './layout';
import type { PuzzleState } from './puzzle/state';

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

interface Volleys {
  /** Since the last volley. */
  misses: number;
  /** The ports that the next one will use. */
  ports: readonly number[];
}

/** In ticks: from one timed volley to the next, and what is left of that. */
export interface Tide {
  period: number;
  left: number;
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
  /** Only a puzzle may have a second, geared to the first. */
  blobs: [Blob, ...Blob[]];
  gun: Gun;
  flyers: Flyer[];
  /** Cut off, and on their way to a wall. They touch nothing else. */
  falling: Moving[];
  volleys: Volleys;
  /** Null until the rounds in which volleys also come by the clock. */
  tide: Tide | null;
  /** Null in Classic. */
  puzzle: PuzzleState | null;
  /** Tick stamps that pace the heartbeat and the aim's clicks. */
  heartbeatAt: number;
  aimClickAt: number;
}

export interface Play extends TickContext<SpinnerState, SpinnerEvent, Knob> {
  mode: Mode;
}

/** How many bubbles a shot has popped or blasted, and how many that has cut off. */
export interface ShotResult {
  shot: Flyer;
  popped: number;
  cut: number;
}

/** All that differs between Classic and a puzzle. */
export interface Mode {
  layout: Layout;
  start(this: void, setup: Setup<Knob>): SpinnerState;
  step(play: Play, input: Input<Action>): void;
  canFire(state: SpinnerState): boolean;
  /** The next colour for the gun. */
  deal(state: SpinnerState): number;
  /** The points for one popped bubble. */
  worth(state: SpinnerState): number;
  /** Called when a shot has landed or been lost. */
  afterShot(play: Play, result: ShotResult): void;
  facts(state: SpinnerState): Record<string, number>;
}
