import fragmentShader from '../../../../shaders/games/invaders/craft.frag?raw';
import vertexShader from '../../../../shaders/games/invaders/craft.vert?raw';
import { Instances } from '../../../render/modelling/instances';
import type { MeshBatch } from '../../../render/modelling/mesh-batch';
import type { SceneBuilder } from './scene-builder';

/** Copies of a smooth model, which no player can mistake for a voxel alien. See craft.vert. */
export function instancedModel(
  builder: SceneBuilder,
  parts: MeshBatch,
  capacity: number,
): Instances {
  const copies = new Instances(
    capacity,
    ['place', 'pose'],
    builder.material({ vertexShader, fragmentShader }),
    parts.geometry(),
  );
  builder.scene.add(copies.mesh);
  return copies;
}
