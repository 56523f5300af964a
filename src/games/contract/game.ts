// What a game is to the host. It comes in three parts, so that a list can name a game before it
// has loaded, and Node can load its rules without Three.js.
import type { LoopPlayer } from '../../audio/speaker';
import type { Cue } from '../../audio/voices';
import type { Tuning } from '../../sim/knobs';
import type { GameEvent, Outcome, Rules } from '../../sim/rules';
import type { Work } from '../../platform/pacing';
import type { Renderer } from '../../render/renderer';
import type { View } from '../../render/view';
import type { Stats } from './stats';
import type { Control, Controls } from './controls';
import type { CabinetArt } from './cabinet-art';
import type { ShowcaseSpec } from './showcase';

export interface Mode {
  id: string;
  title: string;
  summary: string;
  /** The mode that a win offers. */
  next?: string;
  /** For two people at one screen: their controls, their touch pads, and what each outcome is called. */
  versus?: {
    actions: readonly Control[];
    pads: readonly string[];
    verdicts: Record<Outcome, string>;
  };
}

export interface Tally {
  label: string;
  left: number;
  total: number;
}

/** What a game shows beside its score. */
export interface Hud {
  /** Heads the results, where a game can say more than won or lost. */
  verdict?: string;
  /** Also shown with the results. */
  figures: readonly { label: string; value: string; isUrgent?: boolean }[];
  lives: Tally | null;
  /** What is left before something bad happens. */
  countdown: Tally | null;
  /** Whatever is running out, with the share of it that is left. */
  timers: readonly { label: string; share: number; colour: string }[];
  /** What to go for now, in a game that changes its aim. */
  objective?: { title: string; text: string; steps: Tally | null };
  /** The score that wins. */
  goal: number | null;
  /** Big news, shown for as long as it is set, wherever it hides least. The last two are smaller. */
  banner: { title: string; detail: string; place: 'top' | 'bottom' | 'call' | 'middle' } | null;
  /** What to do next, with the key of `action` in front. */
  prompt: { action: string; text: string; byTouch: string } | null;
}

/** A picture in text: each mark that has a colour is one square. */
export interface Drawing {
  rows: readonly string[];
  colours: Readonly<Record<string, string>>;
}

export interface Presentation<
  State extends object = object,
  Event extends GameEvent = GameEvent,
  Knob extends string = string,
> {
  /** Called in every frame of play, to keep the music and any lasting noise going. */
  soundtrack?(speaker: LoopPlayer, state: State, tuning: Tuning<Knob>): void;
  sound(event: Event): Cue;
  hud(state: State, tuning: Tuning<Knob>): Hud;
  showcase: ShowcaseSpec<State>;
  /** A mode's rules in a few lines, for the title and pause screens. */
  card?(mode: string): readonly { title: string; text: string }[];
  /** The how-to-play page, for a game that needs one. */
  guide?: readonly { title: string; text: string; drawing?: Drawing }[];
  /** Built once, between frames, and kept, so that coming back to a game costs nothing. */
  view(renderer: Renderer): Work<View<State, Event, Knob>>;
}

export interface Game {
  id: string;
  title: string;
  pitch: string;
  /** The first is the default. */
  modes: readonly [Mode, ...Mode[]];
  controls: Controls;
  /** Whether each mode keeps its longest time beside its scores. */
  keepsLongestTime?: boolean;
  stats: Stats;
  cabinetArt: CabinetArt;
  loadRules(): Promise<Rules>;
  loadPresentation(): Promise<Presentation>;
}

export function modeOf({ modes }: Game, id: string): Mode {
  return modes.find((mode) => mode.id === id) ?? modes[0];
}
