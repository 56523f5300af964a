// What a game's simulation offers the host. Members are written as methods so that TypeScript lets
// the host hold any game's rules as plain `Rules`.
import type { Input } from './input';
import type { Knobs, Tuning } from './knobs';
import type { LabKit } from './lab-kit';
import type { SkillName } from './skills';

/** A fact that the rules report. Sounds and views react to it, and cannot affect the rules. */
export interface GameEvent {
  type: string;
}

export type Outcome = 'won' | 'lost';

export interface Setup<Knob extends string = string> {
  seed: number;
  mode: string;
  tuning: Tuning<Knob>;
  /** The ids of the gear that is fitted. With none, it is the basic loadout. */
  loadout?: readonly string[];
  /** How many take turns at the same controls. It is left out for one. */
  players?: number;
}

export interface Summary {
  score: number;
  /** The other side's score, in a duel. */
  against?: number;
  /** Everyone's, where players take turns. The fact `player` then says who is up, from 1. */
  scores?: readonly number[];
  outcome: Outcome | null;
  facts: Record<string, number>;
}

/** x right, y up, from the field's bottom-left corner. Per second, and in radians. */
export interface Body {
  id: string;
  kind: string;
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
  angle?: number;
  /** An index. */
  colour?: number;
  /** Above the field, for a body that can leave it. */
  height?: number;
  /** How fast that height grows, in a game whose gravity pulls toward the field and not along it. */
  climb?: number;
}

/** What every rule works on during one tick. */
export interface TickContext<State, Event, Knob extends string> {
  state: State;
  tuning: Tuning<Knob>;
  emit: (event: Event) => void;
}

/** Moves a state on by one tick. It may own scratch space, but remembers nothing between ticks. */
export interface Stepper<State, Event, Knob extends string, Action extends string> {
  step(
    state: State,
    inputs: readonly Input<Action>[],
    tuning: Tuning<Knob>,
    emit: (event: Event) => void,
  ): void;
}

/** Plays through the same input as a person, and never changes the state. */
export interface Bot<State, Knob extends string, Action extends string> {
  /** All that the bot remembers, as plain data. It is not part of the hash. */
  readonly memory: object;
  play(state: State, tuning: Tuning<Knob>, input: Input<Action>): void;
}

export interface Rules<
  State extends object = object,
  Event extends GameEvent = GameEvent,
  Knob extends string = string,
  Action extends string = string,
> {
  field: { width: number; height: number };
  actions: readonly Action[];
  knobs: Knobs<Knob>;
  /** For a puzzle, which is the same for everyone. A chosen seed then unranks nothing. */
  ignoresSeed?: boolean;
  start(setup: Setup<Knob>): State;
  stepper(): Stepper<State, Event, Knob, Action>;
  bot(skill: SkillName, seed: number): Bot<State, Knob, Action>;
  /** Asked every tick, so it is kept apart from the costlier summary. */
  isOver(state: State): boolean;
  summary(state: State): Summary;
  bodies(state: State): Body[];
  lab?: Partial<LabKit<State, Event, Knob>>;
}
