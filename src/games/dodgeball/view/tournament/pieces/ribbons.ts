import { Vector4, type Vector3Like } from 'three';
import fragmentShader from '../../../../../../shaders/games/dodgeball/ribbon.frag?raw';
import vertexShader from '../../../../../../shaders/games/dodgeball/ribbon.vert?raw';
import { Instances } from '../../../../../render/modelling/instances';
import { BOTH_SIDES, PREMULTIPLIED } from '../../../../../render/modelling/quads';
import { Pen } from '../../pen';
import type { SceneBuilder } from '../../scene-builder';

const CAPACITY = 320;

/** Lines in the air: trails, and the stalks under balls. */
export class Ribbons extends Pen {
  protected readonly instances: Instances;
  private readonly end = new Vector4();
  private endOpacity = 0;

  constructor(builder: SceneBuilder) {
    super();
    const material = builder.lighting.material({
      vertexShader,
      fragmentShader,
      ...PREMULTIPLIED,
      ...BOTH_SIDES,
    });
    this.instances = new Instances(CAPACITY, ['tail', 'head', 'ink', 'fade'], material);
    this.instances.mesh.renderOrder = 0.1;
    builder.scene.add(this.instances.mesh);
  }

  /** `opacity` multiplies the pen's. */
  moveTo(x: number, y: number, z: number, halfWidth: number, opacity: number): this {
    this.end.set(x, y, z, halfWidth);
    this.endOpacity = opacity * this.opacity;
    return this;
  }

  /** `core` is how white it is down the middle. */
  lineTo({ x, y, z }: Vector3Like, halfWidth: number, opacity: number, core = 0): void {
    const { end } = this;
    this.instances
      .put(end.x, end.y, end.z, end.w)
      .put(x, y, z, halfWidth)
      .put(this.red, this.green, this.blue, core)
      .put(this.endOpacity, opacity * this.opacity, 0, 0);
    this.moveTo(x, y, z, halfWidth, opacity);
  }
}
