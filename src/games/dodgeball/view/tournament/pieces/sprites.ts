import type { Vector3Like } from 'three';
import fragmentShader from '../../../../../../shaders/games/dodgeball/sprite.frag?raw';
import spriteVertex from '../../../../../../shaders/games/dodgeball/sprite.vert?raw';
import turnChunk from '../../../../../../shaders/render/turn.glsl?raw';
import { Instances } from '../../../../../render/modelling/instances';
import { PREMULTIPLIED } from '../../../../../render/modelling/quads';
import { Pen } from '../../pen';
import type { SceneBuilder } from '../../scene-builder';

const SHAPES = {
  DOT: 0,
  HEART: 1,
  STAR: 2,
  BURST: 3,
  ARROW: 4,
  ALERT: 5,
  DROP: 6,
  PAPER: 7,
  PUFF: 8,
  GLOW: 9,
  BUBBLE: 10,
  FLAME: 11,
};
export type SpriteShape = keyof typeof SHAPES;
const CAPACITY = 512;

/** Signs that face the camera, either over everything or among the athletes and behind the balls. */
export class Sprites extends Pen {
  protected readonly instances: Instances;

  constructor(builder: SceneBuilder, isOnTop: boolean) {
    super();
    const material = builder.lighting.material({
      vertexShader: turnChunk + spriteVertex,
      fragmentShader,
      defines: SHAPES,
      depthTest: !isOnTop,
      ...PREMULTIPLIED,
    });
    this.instances = new Instances(CAPACITY, ['place', 'form', 'ink'], material);
    this.instances.mesh.renderOrder = isOnTop ? 0.8 : 0.2;
    builder.scene.add(this.instances.mesh);
  }

  /** `across` and `up` move it in the picture, by metres. */
  put(
    shape: SpriteShape,
    { x, y, z }: Vector3Like,
    size: number,
    across = 0,
    up = 0,
    turn = 0,
  ): void {
    this.instances
      .put(x, y, z, size)
      .put(SHAPES[shape], turn, across, up)
      .put(this.red, this.green, this.blue, this.opacity);
  }
}
