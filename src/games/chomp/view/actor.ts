import { BackSide, DoubleSide, Vector4, type ShaderMaterialParameters } from 'three';
import actorChunk from '../../../../shaders/games/chomp/actor.glsl?raw';
import crossingChunk from '../../../../shaders/games/chomp/crossing.glsl?raw';
import turnChunk from '../../../../shaders/render/turn.glsl?raw';
import type { Point } from '../../../sim/math';
import { Instances } from '../../../render/modelling/instances';
import type { MeshBatch } from '../../../render/modelling/mesh-batch';
import { FIELD, HALF_HEIGHT, HALF_WIDTH, offset, wrapX, wrapY } from '../rules/board';
import type { Moment, SceneBuilder } from './scene-builder';

/** Flames and arms reach this many times an actor's size from its middle. */
const REACH = 2.6;
/** Anything that has moved farther than this in a tick has jumped. */
const JUMP = 1;

/** Where a thing is in this frame. It is blended across an edge, and not across a jump. */
export function blended({ frame }: Moment, before: Point | null | undefined, now: Point): Point {
  const back = offset(now, before ?? now);
  const share = Math.hypot(back.x, back.y) > JUMP ? 0 : 1 - frame.blend;
  return { x: wrapX(now.x + back.x * share), y: wrapY(now.y + back.y * share) };
}

/** A character that is drawn on both sides of an edge while it crosses, and on all four of a corner. */
export class Actor {
  /** See actor.glsl. */
  readonly pose = new Vector4(0, 0, 0, 1);
  readonly mood = new Vector4(0, 0, 0, 0);
  private readonly instances: Instances;

  /** A part's `lamp` tells the vertex shader which moving part it is. */
  constructor(
    builder: SceneBuilder,
    parts: MeshBatch,
    shaders: ShaderMaterialParameters,
    inkShader?: string,
  ) {
    const vertexShader = turnChunk + actorChunk + shaders.vertexShader;
    const fragmentShader = crossingChunk + shaders.fragmentShader;
    const material = builder.material({
      ...shaders,
      vertexShader,
      fragmentShader,
      side: DoubleSide,
    });
    this.instances = new Instances(4, ['place', 'pose', 'mood'], material, parts.geometry());
    builder.reflected(this.instances.mesh);
    if (!inkShader) return;
    const ink = builder.material({
      ...shaders,
      vertexShader,
      fragmentShader: crossingChunk + inkShader,
      defines: { ...shaders.defines, IS_INK: true },
      side: BackSide,
    });
    builder.scene.add(this.instances.drawnWith(ink));
  }

  /** With a size of 0 nothing shows, though its shaders are still made ready. */
  draw({ x, y }: Point, height: number, size: number): void {
    const { pose, mood } = this;
    const columns = Math.abs(x) + size * REACH > HALF_WIDTH ? 2 : 1;
    const rows = Math.abs(y) + size * REACH > HALF_HEIGHT ? 2 : 1;
    for (let column = 0; column < columns; column++) {
      for (let row = 0; row < rows; row++) {
        this.instances
          .put(
            x - Math.sign(x) * column * FIELD.width,
            y - Math.sign(y) * row * FIELD.height,
            height,
            size,
          )
          .put(pose.x, pose.y, pose.z, pose.w)
          .put(mood.x, mood.y, mood.z, mood.w);
      }
    }
    this.instances.commit();
  }
}
