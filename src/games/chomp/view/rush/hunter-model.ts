import { MeshBatch, type Finish } from '../../../../render/modelling/mesh-batch';
import { mirrored, points } from '../../../../render/modelling/outlines';
import { slab, upright } from '../../../../render/modelling/solids';
import { GHOST_PARTS, shroud } from '../ghost-models';
import { taper, tendril } from '../tendril';

const HOT: Finish = { colour: '#ffffff', glow: 1 };
// prettier-ignore
const WING = points(0.7, 0.3, 1.35, 0.95, 2, 0.75, 1.7, 0.4, 1.85, -0.1, 1.42, 0.02, 1.3, -0.5, 0.7, -0.3);

/** A black, winged brute with a crown of red-hot spikes. It is modelled as the other ghosts are. */
export function hunterModel(): MeshBatch {
  const profile = [0.6, -1.2, 0.8, -0.6, 1.04, 0.1, 0.96, 0.6, 0.55, 1, 0, 1.1];
  const batch = new MeshBatch().add(shroud(profile, 6), { colour: '#ffffff' });
  for (const angle of [-0.9, -0.45, 0, 0.45, 0.9]) {
    const spike = tendril([0, 0, 0.8, 0, 0.1, 2 - Math.abs(angle) * 0.5], taper(0.24));
    batch.add(spike.rotateY(angle), HOT);
  }
  for (const side of [-1, 1]) {
    const lamp = GHOST_PARTS.ARM;
    batch.add(upright(slab(mirrored(WING, side), -0.2, -0.1, 0.03)), { ...HOT, glow: 0.25, lamp });
    batch.add(tendril([0.7, 0.1, 0.3, 1.35, 0.1, 0.92, 2.05, 0.1, 0.75], taper(0.14), side), {
      ...HOT,
      lamp,
    });
  }
  return batch;
}
