// What a game tells the lab about itself.
import type { Tuning } from './knobs';
import type { Point } from './math';
import type { Movable } from './movable';
import type { Shape } from './shapes';

export interface Preset<Knob extends string = string> {
  name: string;
  summary: string;
  /** Knobs that are left out have their defaults. */
  tuning: Partial<Tuning<Knob>>;
}

/** An event on the timeline. */
export interface Landmark {
  label: string;
  tone: 'good' | 'bad' | 'plain';
}

/** Positions are in the field's coordinates, as those of `Body` are. */
export interface LabKit<State, Event, Knob extends string> {
  presets: readonly Preset<Knob>[];
  /** By the type of the event. Whatever can decide a run needs a good or bad one, for Rewind and Replay. */
  landmarks: Readonly<Record<string, Landmark>>;
  /** The knobs that have nothing to act on in this stage, which the panel leaves out. */
  unusedKnobs?: readonly Knob[];
  /** Set where gravity's direction changes with the time or the place, so that no one arrow would be true. */
  hasUnevenGravity?: boolean;
  lengthUnit: string;
  /** The y that graphs measure heights from. */
  ground: number;
  /** By the kind of body. No other kind can be grabbed. */
  movable: Readonly<Record<string, Movable<State>>>;
  shapes(state: State): Shape[];
  /** Where two things touched, if that is what the event reports. `state` is the one after its tick. */
  contact(event: Event, state: State): Point | null;
}
