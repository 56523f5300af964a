import { BackSide, DoubleSide, Vector4, type ShaderMaterialParameters } from 'three';
import actorChunk from '../../../../shaders/games/chomp/actor.glsl?raw';
import crossingChunk from '../../../../shaders/games/chomp/crossing.glsl?raw';
import turnChunk from '../../../../shaders/render/turn.glsl?raw';
import type { Point } from '../../../sim/math';
import type { MeshBatch } from '../../../render/modelling/mesh-batch';
import { ORIGIN } from '../../../render/modelling/outlines';
import { wrapX, wrapY } from '../rules/board';
import type { AnyBuilder } from './scene-builder';
import { WrappedInstances } from './wrapped-instances';

/** Flames and arms reach this many times an actor's size from its middle. */
const REACH = 2.6;
/** Anything that has moved farther than this in a tick has jumped. */
const JUMP = 1;

/** Where a thing is in this frame. It is blended across an edge, and not across a jump. */
export function blended(
  { frame }: { frame: { blend: number } },
  before: Point | null | undefined,
  now: Point,
  result: Point = { x: 0, y: 0 },
): Point {
  const x = wrapX((before ?? now).x - now.x);
  const y = wrapY((before ?? now).y - now.y);
  const share = x * x + y * y > JUMP * JUMP ? 0 : 1 - frame.blend;
  result.x = wrapX(now.x + x * share);
  result.y = wrapY(now.y + y * share);
  return result;
}

interface Options {
  /** For an outline, whose width is a share of the actor's size. */
  inkShader?: string;
  inkWidth?: number;
  /** How many there may be at once. */
  count?: number;
  /** More attributes for its vertex shader. */
  extras?: Record<string, Vector4>;
}

/** A character, or several of one model. Each shows at both edges while it crosses. */
export class Actor {
  /** See actor.glsl. */
  readonly pose = new Vector4(0, 0, 0, 1);
  readonly mood = new Vector4(0, 0, 0, 0);
  private readonly place = new Vector4();
  private readonly instances: WrappedInstances;
  private isEmpty = true;

  /** A part's `lamp` tells the vertex shader which moving part it is. */
  constructor(
    builder: AnyBuilder,
    parts: MeshBatch,
    shaders: ShaderMaterialParameters,
    { inkShader, inkWidth = 0.06, count = 1, extras }: Options = {},
  ) {
    const { place, pose, mood } = this;
    const vertexShader = turnChunk + actorChunk + shaders.vertexShader;
    const fragmentShader = crossingChunk + shaders.fragmentShader;
    const material = builder.material({
      side: DoubleSide,
      ...shaders,
      vertexShader,
      fragmentShader,
    });
    const attributes = { place, pose, mood, ...extras };
    this.instances = new WrappedInstances(count, attributes, material, parts.geometry());
    builder.reflected(this.instances.mesh);
    if (!inkShader) return;
    const ink = builder.material({
      ...shaders,
      vertexShader,
      fragmentShader: crossingChunk + inkShader,
      defines: { ...shaders.defines, IS_INK: true, INK_WIDTH: inkWidth },
      side: BackSide,
    });
    builder.scene.add(this.instances.drawnWith(ink));
  }

  /** One more, with the present pose and mood. */
  add(at: Point, height: number, size: number, reach = size * REACH): void {
    this.place.set(0, 0, height, size);
    this.instances.add(at, reach);
    this.isEmpty = false;
  }

  /** Shows those that were added. With none it draws one of no size, so that its shaders are ready. */
  commit(): void {
    if (this.isEmpty) this.add(ORIGIN, 0, 0);
    this.instances.commit();
    this.isEmpty = true;
  }

  /** For an actor that there is only one of. */
  draw(at: Point, height: number, size: number): void {
    this.add(at, height, size);
    this.commit();
  }
}
