import { Scene, type Object3D } from 'three';
import type { Lighting } from '../effects/lighting';
import { REFLECTED_LAYER } from '../effects/mirror';
import type { Quality } from '../pipeline/quality';
import { SceneDetail } from '../detail/scene-detail';
import { MeshBatch } from './mesh-batch';

/**
 * Shaders hold time in single precision, so it starts again about once an hour. A sine wave whose rate
 * is in hundredths passes through that without a jump.
 */
const WRAP_SECONDS = 1200 * Math.PI;

/**
 * Holds a scene, its lamps and its per-frame animations. Each game's subclass adds its materials.
 */
export class BaseSceneBuilder<Moment extends { time: number }> {
  readonly scene = new Scene();
  readonly detail: SceneDetail;
  /** Unpainted parts that never move. A subclass merges them into one mesh. */
  readonly fixtures = new MeshBatch();
  /** The picture's clock, as a uniform for ages. */
  readonly clock = { value: 0 };
  /** The same, wrapped, as a uniform for whatever moves for ever. */
  readonly time = { value: 0 };
  /** Seconds since the last frame, for whatever eases toward a goal. */
  elapsed = 0;
  private readonly animations: ((moment: Moment) => void)[] = [];

  /** `span` is the height of the scene that a picture shows in play. */
  constructor(
    readonly quality: Quality,
    readonly lighting: Lighting<Moment>,
    span: number,
  ) {
    this.detail = new SceneDetail().add(this.scene, span);
  }

  /** Adds an object that shows in a `Mirror`. */
  reflected<Thing extends Object3D>(object: Thing): Thing {
    object.layers.enable(REFLECTED_LAYER);
    this.scene.add(object);
    return object;
  }

  animate(animation: (moment: Moment) => void): void {
    this.animations.push(animation);
  }

  update(moment: Moment): void {
    this.elapsed = Math.max(0, moment.time - this.clock.value);
    this.clock.value = moment.time;
    this.time.value = moment.time % WRAP_SECONDS;
    this.lighting.update(moment);
    for (const animate of this.animations) animate(moment);
  }
}
