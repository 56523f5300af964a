// How a game shows itself off: on its cabinet's screen in the hall, and in the showcase.
import type { VNode } from 'preact';
import type { CameraMove } from '../../render/camera/cinematic-camera';
import type { Run } from '../../sim/run';

/** For a game whose best part takes minutes to reach. The hall plays that part again and again. */
export interface Shortcut<State extends object = object> {
  skipTo(state: State): void;
  hasPassed(state: State): boolean;
}

export interface ShowcaseScene {
  /** In place of the game's. */
  title?: string;
  /**
   * They share the scene's time. With none, it has the player's camera and the game's pitch. In a
   * caption, `{tune}` stands for the lab's key.
   */
  moves: readonly (CameraMove & { caption: string })[];
  /** The types of the events that deserve slow motion. */
  highlights: readonly string[];
  /** Called as the scene's run reaches its first tick on screen. */
  prepare?(run: Run, seconds: number): void;
  /** Shown over the picture, and again whenever the tuning changes. */
  overlay?(run: Run): VNode;
}

export interface ShowcaseSpec<State extends object = object> {
  mode: string;
  shortcut?: Shortcut<State>;
  /** Whether a run has reached the thick of the action, where a scene may open. */
  isReady(state: State): boolean;
  /** What a camera move follows, in the view's units. */
  focus(state: State): CameraMove['at'];
  /** The fixed picture on its cabinet's screen. */
  screen?: CameraMove;
  /** The first comes in the game's turn, and any others midway through the tour. Those may be fetched only then. */
  scenes: readonly [ShowcaseScene, ...(ShowcaseScene | (() => Promise<ShowcaseScene>))[]];
}

export function defaultShowcase(mode: string): ShowcaseSpec {
  return {
    mode,
    isReady: () => true,
    focus: () => [0, 0, 0],
    scenes: [{ moves: [], highlights: [] }],
  };
}
