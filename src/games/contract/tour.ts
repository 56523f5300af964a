// A game's scenes in the showcase. They are fetched only when that opens.
import type { Work } from '../../platform/pacing';
import type { CameraMove } from '../../render/camera/cinematic-camera';
import type { Renderer } from '../../render/renderer';
import type { View } from '../../render/view';
import type { GameEvent } from '../../sim/rules';
import type { Run } from '../../sim/run';
import type { SkillName } from '../../sim/skills';
import type { StageFile } from './stages';

export interface Shot {
  /** `{tune}` stands for the lab's key. */
  caption: string;
  /** One of its own, or the index of one in the `ShowcaseSpec`. Without one, it has the player's camera. */
  move?: CameraMove | number;
}

/** A run that a bot loses, and that one turn of a knob saves. `tools/rescues.ts` finds them. */
export interface RescueTake {
  seed: number;
  /** The tick that time runs back to, and the knob's new value. */
  tick: number;
  value: number;
}

/** The lab's trick: something is lost, time runs back, a knob turns, and it is saved. */
export interface Rescue {
  skill: SkillName;
  knob: string;
  /** The kind of body that is at stake. */
  body: string;
  /** The types of the events. */
  loss: string;
  save: string;
  /** They take turns. */
  takes: readonly RescueTake[];
  /** It leaves the left of the picture to the slider. */
  move: CameraMove;
  /** A headline and a caption for each step. */
  words: Record<RescueStep, readonly [string, string]>;
}

export type RescueStep = 'play' | 'lost' | 'rewind' | 'tune' | 'retry' | 'saved';

export interface AssemblyProgress {
  /** What is being added. */
  label: string;
  placed: number;
  total: number;
}

export interface AssemblyView {
  view: View;
  /** From 0, with no parts, to 1, when it is ready for play. */
  assemble(share: number): AssemblyProgress;
}

/** The stage builds itself, part by part, before it is played. */
export interface Assembly extends Shot {
  load(file: StageFile): Promise<(renderer: Renderer) => Work<AssemblyView>>;
}

export interface TourScene {
  /** These four default to the game's and its `ShowcaseSpec`'s. */
  title?: string;
  stage?: string;
  mode?: string;
  highlights?: readonly string[];
  /** They share the scene's time, and a short scene keeps the last ones. By default, each of the spec's moves. */
  shots?: readonly Shot[];
  /** The event that the scene leads up to. Without one, it opens when the spec `isReady`. */
  isClimax?(event: GameEvent, run: Run): boolean;
  rescue?: Rescue;
  assembly?: Assembly;
}

export type Tour = readonly [TourScene, ...TourScene[]];
