import type { Camera, Scene } from 'three';
import type { GameEvent } from '../sim/rules';
import type { Backdrop } from './effects/backdrop';
import type { CameraRig } from './camera/camera-rig';
import type { FieldTransform } from './camera/field-transform';
import type { SceneDetail } from './detail/scene-detail';
import type { Lighting } from './effects/lighting';
import type { Mirror } from './effects/mirror';
import { EventTimes } from './moment';
import { Particles } from './effects/particles';
import type { Renderer } from './renderer';
import type { Frame, View } from './view';

/** The textures that a scene samples, which are drawn before it. */
interface Surroundings {
  backdrop?: Backdrop;
  mirror?: Mirror;
}

/** The base of every game's view: a scene, a camera, particles, and the times of past events. */
export abstract class GameView<
  State extends object,
  Event extends GameEvent,
  Knob extends string,
> implements View<State, Event, Knob> {
  abstract readonly field: FieldTransform;
  abstract readonly blended: readonly (keyof State & string)[];
  readonly scene: Scene;
  readonly camera: Camera;
  readonly detail?: SceneDetail;
  protected readonly particles = new Particles();
  protected readonly eventTimes = new EventTimes<Event['type']>();

  protected constructor(
    protected readonly renderer: Renderer,
    private readonly parts: {
      scene: Scene;
      detail?: SceneDetail;
      lighting?: Pick<Lighting<never>, 'prepare'>;
    },
    readonly rig: CameraRig,
    private readonly surroundings: Surroundings = {},
  ) {
    this.scene = parts.scene.add(this.particles.group);
    if (surroundings.backdrop) this.scene.add(surroundings.backdrop.mesh);
    this.camera = rig.camera;
    this.detail = parts.detail;
    if (parts.detail) surroundings.backdrop?.follow(parts.detail);
  }

  /** Puts the camera and everything that moves where this frame has them. */
  protected abstract updateScene(frame: Frame<State, Knob>): void;
  abstract react(event: Event, time: number): void;

  update(frame: Frame<State, Knob>): void {
    this.updateScene(frame);
    this.particles.update(frame.time);
  }

  prepare(): void {
    const { renderer, surroundings } = this;
    this.parts.lighting?.prepare(renderer);
    surroundings.backdrop?.prepare(renderer, this.camera);
    surroundings.mirror?.prepare(renderer, this.scene, this.rig);
  }

  reset(): void {
    this.eventTimes.clear();
    this.particles.clear();
    this.rig.reset();
  }
}
