// How a game shows itself off: on its cabinet's screen in the hall, and in the showcase.
import type { CameraMove } from '../../render/camera/cinematic-camera';

/** For a game whose best part takes minutes to reach. The hall plays that part again and again. */
export interface Shortcut<State extends object = object> {
  skipTo(state: State): void;
  hasPassed(state: State): boolean;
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
  /** The angles that it is filmed from, in the showcase, clips and photos. */
  moves: readonly CameraMove[];
  /** The types of the events that deserve slow motion. */
  highlights: readonly string[];
}

export function defaultShowcase(mode: string): ShowcaseSpec {
  return {
    mode,
    isReady: () => true,
    focus: () => [0, 0, 0],
    moves: [],
    highlights: [],
  };
}
