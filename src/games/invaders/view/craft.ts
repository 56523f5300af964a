import fragmentShader from '../../../../shaders/invaders/craft.frag?raw';
import vertexShader from '../../../../shaders/invaders/craft.vert?raw';
import { Instances } from '../../../stage/instances';
import type { PartsBin } from '../../../stage/parts-bin';
import type { Workshop } from './workshop';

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
