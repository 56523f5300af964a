// Ways to fill a world: a ground to the horizon, hills, and copies of one sculpture.
import { Mesh, PlaneGeometry, type ShaderMaterialParameters } from 'three';
import vertexShader from '../../../../../shaders/games/invaders/worlds/ground.vert?raw';
import skyChunk from '../../../../../shaders/games/invaders/worlds/sky.glsl?raw';
import type { Work } from '../../../../platform/pacing';
import { itemAt } from '../../../../sim/data';
import { ORDER, SKY_RADIUS, type SceneBuilder } from '../scene-builder';
import { VoxelModel, type ModelOptions } from '../voxels/model';
import { Sculpture, type Brush } from '../voxels/sculpture';

export type Placing = readonly [x: number, y: number, z: number, scale?: number, yaw?: number];

const GROUND_SEGMENTS = 24;

export function addSky(
  builder: SceneBuilder,
  shader: string,
  uniforms?: ShaderMaterialParameters['uniforms'],
): void {
  builder.sky(skyChunk + shader, uniforms);
}

/** Its haze is worked out at the vertices, which are closer together near the city. */
export function addGround(
  builder: SceneBuilder,
  level: number,
  fragmentShader: string,
  uniforms?: ShaderMaterialParameters['uniforms'],
): void {
  const geometry = new PlaneGeometry(2, 2, GROUND_SEGMENTS, GROUND_SEGMENTS).rotateX(-Math.PI / 2);
  const position = geometry.getAttribute('position');
  const spread = (share: number): number => (0.04 * share + 0.96 * share ** 5) * SKY_RADIUS;
  for (let index = 0; index < position.count; index++)
    position.setXYZ(index, spread(position.getX(index)), level, spread(position.getZ(index)));
  const ground = new Mesh(geometry, builder.material({ vertexShader, fragmentShader, uniforms }));
  ground.renderOrder = ORDER.ground;
  builder.scene.add(ground);
}

/** Solid columns from y = 0, over a rectangle about the origin. `heightAt` gets places from -1 to 1. */
export function sculptHills(
  size: number,
  halfWidth: number,
  halfDepth: number,
  heightAt: (across: number, along: number) => number,
  brush: Brush,
): Sculpture {
  const hills = new Sculpture(size);
  for (let x = -halfWidth; x <= halfWidth; x += size)
    for (let z = -halfDepth; z <= halfDepth; z += size)
      hills.box([x, 0, z], [x, heightAt(x / halfWidth, z / halfDepth), z], brush);
  return hills;
}

/**
 * Copies of a sculpture in one draw. `move` may change each from its placing. Simple shading draws only
 * the first `simpleCount`.
 */
export function* addProps(
  builder: SceneBuilder,
  sculpture: Sculpture,
  placings: readonly Placing[],
  options: ModelOptions & {
    simpleCount?: number;
    move?(model: VoxelModel, time: number, index: number): void;
  } = {},
): Work<void> {
  const { move, simpleCount = placings.length } = options;
  const model = yield* VoxelModel.build(builder, sculpture, {
    capacity: placings.length,
    key: 0.17,
    hidden: ['-z', '-y'],

    ...options,
  });
  builder.animate(({ time }) => {
    for (let index = 0; index < (builder.isSimple ? simpleCount : placings.length); index++) {
      const placing = itemAt(placings, index);
      model.position.set(placing[0], placing[1], placing[2]);
      model.scale.setScalar(placing[3] ?? 1);
      model.rotation.y = placing[4] ?? 0;
      move?.(model, time, index);
      model.put();
    }
  });
}

/** A place that has gone past one end of a span, from `-reach` to `reach`, comes back at the other. */
export function wrapped(place: number, reach: number): number {
  return place - 2 * reach * Math.round(place / (2 * reach));
}
