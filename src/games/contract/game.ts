// What a game is to the host. It comes in three parts, so that a list can name a game before it
// has loaded, and Node can load its rules without Three.js.
import type { VNode } from 'preact';
import type { Tune } from '../../audio/music';
import type { LoopPlayer } from '../../audio/speaker';
import type { Cue } from '../../audio/voices';
import type { Work } from '../../platform/pacing';
import type { Renderer } from '../../render/renderer';
import type { View } from '../../render/view';
import type { Tuning } from '../../sim/knobs';
import type { GameEvent, Outcome, Rules } from '../../sim/rules';
import type { CabinetPrint } from './cabinet-art';
import type { Control, Controls } from './controls';
import type { Hud } from './hud';
import type { ShowcaseSpec } from './showcase';
import type { Stage, Stages } from './stages';
import { NO_STATS, type Stats } from './stats';
import type { Tour } from './tour';

export interface Mode {
  id: string;
  title: string;
  summary: string;
  /** In place of the game's, for a mode with its `own` rules. A stage has its summary there. */
  pitch?: string;
  /** In place of the game's, for a solo mode with buttons of its own. */
  touchHelp?: string;
  /** Whether it is played on one of the game's `stages`. */
  hasStages?: boolean;
  /** For a mode without stages whose state or knobs are not the game's usual ones. */
  own?: { loadRules(): Promise<Rules>; loadPresentation(): Promise<Presentation> };
  /** For short attempts, such as a puzzle's: Restart asks nothing, and only a win enters the high scores. */
  hasShortAttempts?: boolean;
  /** For those that can grow long: the seconds after which Restart and Quit ask after all. */
  asksAfter?: number;
  /** For those that run against a clock: each that is played out enters the high scores, and Replay shows its end. */
  isScoreAttack?: boolean;
  /** In place of the game's, so that a change to this mode alone leaves the others' stored runs good. */
  rulesVersion?: number;
  /** The mode that a win offers. */
  next?: string;
  /** For two people at one screen, as rivals or together. It keeps no records. */
  twoPlayers?: {
    actions: readonly Control[];
    /** In place of the game's. Each has a half of the screen, on the surface `stick`. */
    touch: Partial<Controls['touch']>;
    /** Whether each keeps to their own end of the field, the first to its left. Their controls are then at that end. */
    hasEnds?: boolean;
    /** That of the second's touch pad, where their piece is not pink. */
    secondColour?: string;
    /** What each outcome is called, where one's win is the other's loss. */
    verdicts?: Record<Outcome, string>;
  };
}

/** A picture in text: each mark that has a colour is one square. */
export interface Drawing {
  rows: readonly string[];
  colours: Readonly<Record<string, string>>;
}

export type Guide = readonly { title: string; text: string; drawing?: Drawing }[];

/** What a game's own buttons may do with the run. */
export interface RunControls {
  readonly phase: 'title' | 'playing' | 'paused' | 'over';
  start(): void;
  pause(): void;
  resume(): void;
}

export interface Presentation<
  State extends object = object,
  Event extends GameEvent = GameEvent,
  Knob extends string = string,
> {
  /** In place of the game's own, for a stage that is a machine of its own. */
  title?: string;
  cabinetPrint?: CabinetPrint;
  /** Built between frames, and kept, so that coming back to a game costs nothing. */
  view(renderer: Renderer): Work<View<State, Event, Knob>>;
  sound(event: Event): Cue;
  /** Called in every frame of play, to keep the music and any lasting noise going. */
  soundtrack?(speaker: LoopPlayer, state: State, tuning: Tuning<Knob>): void;
  /** Played on the title and the results. */
  attractTune?: Tune;
  hud?(state: State, tuning: Tuning<Knob>): Hud;
  showcase?: Partial<ShowcaseSpec<State>>;
  /** For a stage that uses the game's controls in its own way. An action without a label does nothing there. */
  controls?: Pick<Controls, 'stick' | 'touch'> & { labels: Readonly<Record<string, string>> };
  /** Fetches the how-to-play page. */
  guide?(): Promise<Guide>;
  /** The game's own parts of the host's menus. */
  widgets?: {
    /** In the toolbar, in place of Pause. */
    toolbar?(run: RunControls): VNode | null;
    /** Beside the title and pause menus. */
    aside?(mode: Mode): VNode;
  };
}

export interface Game {
  id: string;
  title: string;
  pitch: string;
  /** The first is the default. */
  modes: readonly [Mode, ...Mode[]];
  controls: Controls;
  /** How many may take turns at the same controls, in any mode. */
  mostPlayers: number;
  /** Goes up whenever the rules or their state change, so that no stored run goes on under others. */
  rulesVersion: number;
  stages?: Stages<Presentation>;
  /** Both arguments default to the game's. A null stage is for the modes without any, of which `mode` may have its own. */
  loadRules(stage?: string | Stage | null, mode?: string): Promise<Rules>;
  loadPresentation(stage?: string | Stage | null, mode?: string): Promise<Presentation>;
  stats: Stats;
  /** Its scenes in the showcase. Without them it has one, of its default stage. */
  loadTour?(): Promise<Tour>;
}

type Optional = 'mostPlayers' | 'rulesVersion' | 'stats' | 'loadRules' | 'loadPresentation';

/** Here `loadRules` and `loadPresentation` are for the modes that have neither stages nor their `own`. */
export function defineGame(spec: Omit<Game, Optional> & Partial<Pick<Game, Optional>>): Game {
  const { id, stages } = spec;
  const usual = defaultStage(spec);
  const missing = (): Promise<never> =>
    Promise.reject(new Error(`The game "${id}" has a mode with neither stages nor rules.`));
  const { loadRules = missing, loadPresentation = missing } = spec;
  const codeOf = (mode?: string): NonNullable<Mode['own']> =>
    ownMode(spec, mode)?.own ?? { loadRules, loadPresentation };
  return {
    mostPlayers: 1,
    rulesVersion: 1,
    stats: NO_STATS,
    ...spec,
    loadRules: (stage = usual, mode) =>
      stage && stages ? stages.rules(stage) : codeOf(mode).loadRules(),
    loadPresentation: (stage = usual, mode) =>
      stage && stages ? stages.presentation(stage) : codeOf(mode).loadPresentation(),
  };
}

/** That of the default mode, which may have none. */
export function defaultStage({ modes, stages }: Pick<Game, 'modes' | 'stages'>): string | null {
  return modes[0].hasStages && stages ? stages.defaultId : null;
}

export function modeOf({ modes }: Pick<Game, 'modes'>, id?: string): Mode {
  return modes.find((mode) => mode.id === id) ?? modes[0];
}

export function rulesVersionOf(game: Game, mode: string): number {
  return game.modes.find(({ id }) => id === mode)?.rulesVersion ?? game.rulesVersion;
}

/** The mode, if it has rules and a presentation of its own. */
export function ownMode(game: Pick<Game, 'modes'>, id?: string): Mode | undefined {
  const mode = modeOf(game, id);
  return mode.own && mode;
}

/** The modes that play by the same rules as `mode`, which is one of them. */
export function modesLike({ modes }: Game, mode: Mode): Mode[] {
  return modes.filter(({ own, hasStages }) => own === mode.own && !hasStages === !mode.hasStages);
}

/** The mode itself, unless it needs two people: then the first that one plays by the same rules. */
export function soloMode(game: Game, id: string): string {
  const mode = modeOf(game, id);
  const solo = mode.twoPlayers && modesLike(game, mode).find(({ twoPlayers }) => !twoPlayers);
  return (solo ?? mode).id;
}

/** With their default keys and buttons. */
export function controlsOf({ controls }: Game, { id, twoPlayers }: Mode): Control[] {
  return (twoPlayers ?? controls).actions.filter(({ mode = id }) => mode === id);
}

/** What fingers do in a mode. `own` is a stage's. */
export function touchOf(
  { controls }: Game,
  { twoPlayers, touchHelp }: Mode,
  own?: Presentation['controls'],
): Controls['touch'] {
  const { touch } = own ?? controls;
  return { ...touch, help: touchHelp ?? touch.help, ...twoPlayers?.touch };
}

/** A short attempt is no better for lasting longer. */
export function keepsLongestTime({ stats }: Game, mode: Mode): boolean {
  return Boolean(stats.keepsLongestTime) && !mode.hasShortAttempts;
}
