import fragmentShader from '../../../../shaders/games/invaders/craft.frag?raw';
import vertexShader from '../../../../shaders/games/invaders/craft.vert?raw';
import { Instances } from '../../../render/modelling/instances';
import type { MeshBatch } from '../../../render/modelling/mesh-batch';
import type { SceneBuilder } from './scene-builder';

/** Instances of a smooth model, such as the ship or a crate. See craft.vert. */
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
