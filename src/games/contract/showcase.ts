// How a game shows itself off: on its machine's screen in the hall, and in the showcase.
import type { CameraMove } from '../../render/camera/cinematic-camera';

export interface Shortcut<State extends object = object> {
  skipTo(state: State): void;
  hasPassed(state: State): boolean;
}

export interface ShowcaseSpec<State extends object = object> {
  mode: string;
  /**
   * For a game whose best part takes minutes to reach: puts a fresh run there, and says when that part
   * has passed. The hall then plays it again and again.
   */
  shortcut?: Shortcut<State>;
  /** Whether a run has reached the thick of the action, where a scene may open. */
  isReady(state: State): boolean;
  /** The types of the events that deserve slow motion. */
  highlights: readonly string[];
  /** The type of an event that no scene may contain, besides the end of the run. */
  spoiler?: string;
  /** What a take follows, in the view's units. */
  focus(state: State): CameraMove['at'];
  /** The fixed picture on its machine's screen. */
  screen: CameraMove;
  moves: readonly (CameraMove & { caption: string })[];
  /** For the game that shows the tuning: the take in which its gravity sweeps. */
  gravityMove?: CameraMove;
}
