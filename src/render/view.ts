import type { Camera, Scene, WebGLRenderer, WebGLRenderTarget } from 'three';
import type { Tuning } from '../sim/knobs';
import type { Point } from '../sim/math';
import type { GameEvent } from '../sim/rules';
import type { CameraRig } from './camera/camera-rig';
import type { FieldTransform } from './camera/field-transform';
import type { SceneDetail } from './detail/scene-detail';

export interface Frame<State, Knob extends string = string> {
  /** The view's `blended` parts of the state, as they were one tick ago. */
  before: State;
  now: State;
  /** How far the picture is from `before` to `now`. */
  blend: number;
  tuning: Tuning<Knob>;
  /** The picture's clock, in seconds. */
  time: number;
  /** 1 behind the title screen, 0 in play, and in between while the camera flies. */
  titleShare: number;
  /** The id of the player's camera, in a game that has several. */
  camera?: string;
  /** Whether play is seen from the field's left edge, in a game whose controls have `turnsUpright`. */
  isTurned?: boolean;
  /** Whether the host needs the whole picture for the field, so that nothing may hang over it. */
  isBare?: boolean;
}

/** Changes the picture before its bloom. `spare` is as large, and free to draw into. */
export interface PictureFilter {
  readonly isActive: boolean;
  apply(webgl: WebGLRenderer, picture: WebGLRenderTarget, spare: WebGLRenderTarget): void;
}

/** Whatever the renderer can draw. */
export interface Drawable {
  readonly scene: Scene;
  readonly camera: Camera;
  /** For a scene that is drawn more cheaply on `low`. */
  readonly detail?: SceneDetail;
  /** How bright a pixel must be to bloom, where that is not the usual. */
  readonly bloomThreshold?: number;
  readonly filter?: PictureFilter;
  /** Draws the textures that the scene needs this frame, such as its light and reflections. */
  prepare(): void;
}

/** Draws a game. It reads the state and never changes it. */
export interface View<
  State extends object = object,
  Event extends GameEvent = GameEvent,
  Knob extends string = string,
> extends Drawable {
  readonly rig: CameraRig;
  readonly field: FieldTransform;
  /** The parts of the state that it reads from `before`. Copying them all would be slow. */
  readonly blended: readonly string[];
  update(frame: Frame<State, Knob>): void;
  /** `time` is when it happened, on the picture's clock. */
  react(event: Event, time: number): void;
  /** Clears the last run's effects. */
  reset(): void;
  /**
   * For a game that is played by pointing: the place on the field that shows, in play, at a point
   * of the picture, from (0, 0) at its bottom left to (1, 1).
   */
  fieldPoint?(inPicture: Point): Point;
}
