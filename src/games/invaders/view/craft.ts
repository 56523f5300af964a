import fragmentShader from '../../../../shaders/games/invaders/craft.frag?raw';
import vertexShader from '../../../../shaders/games/invaders/craft.vert?raw';
import { Instances } from '../../../render/modelling/instances';
import type { PartsBin } from '../../../render/modelling/mesh-batch';
import type { Workshop } from './scene-builder';

/** Copies of a smooth model, which no player can mistake for a voxel alien. See craft.vert. */
export function craft(shop: Workshop, parts: PartsBin, capacity: number): Instances {
  const copies = new Instances(
    capacity,
    ['place', 'pose'],
    shop.material({ vertexShader, fragmentShader }),
    parts.geometry(),
  );
  shop.scene.add(copies.mesh);
  return copies;
}
