// The gun: a geared turret around the loaded bubble, a barrel that recoils, and the rack.
import { lerp, TAU } from '../../../sim/math';
import { ORIGIN, regular } from '../../../render/modelling/outlines';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import { slab, lathe } from '../../../render/modelling/solids';
import { GUN, RACK } from '../rules/tank';
import { addRivets, disc, dome, ring, toothed } from './brasswork';
import { BRASS, BUBBLE_TINTS, bubbleColour, COPPER, ENAMEL, lens } from './palette';
import { PLATE_FRONT } from './plates';
import type { SceneBuilder } from './scene-builder';

/** How far in front of the play the loaded and the next bubble sit. */
export const BREECH_Z = 1.2;
export const BARREL_LENGTH = 2.05;
const RECOIL = 0.42;
/** Pairs of radius and distance from the pivot. */
const BARREL = [
  [0.6, 0.3, 0.64, 1.25, 0.56, 1.3, 0.52, 1.62, 0.6, 1.66, 0.6, 1.74, 0.54, 1.78],
  [0.68, 1.97, 0.68, BARREL_LENGTH, 0.5, BARREL_LENGTH, 0.48, 1],
].flat();

export function buildTurret(builder: SceneBuilder): void {
  const turret = new MeshBatch()
    .add(slab(toothed(1.32, 18, 0.2), 0.62, 0.92, 0.07), { ...COPPER, shade: 1.2 })
    .add(disc(0.98, 0.9, 0.96), ENAMEL)
    .add(ring(1, 0.08), BRASS, ORIGIN, 0.96)
    .add(ring(0.63, 0.1), BRASS, ORIGIN, BREECH_Z - 0.1);
  const barrel = new MeshBatch().add(lathe(BARREL, 24).rotateX(TAU / 4), BRASS);

  // One lamp of each colour, of which the loaded bubble's is lit.
  for (const colour of BUBBLE_TINTS.keys()) {
    const lamp = builder.lighting.lamp((moment) =>
      moment.state.gun.loaded === colour ? 1 + 1.5 * moment.flash('fire', 0.25) : 0,
    );
    builder.lighting.pool(GUN, { colour: bubbleColour(colour), radius: 2.4, strength: 0.45, lamp });
    const studs = regular(ORIGIN, 0.83, 36).filter((_, index) => index % 6 === colour);
    for (const stud of studs)
      turret.add(dome(0.06, 0.06, 8), lens(bubbleColour(colour), 4, lamp), stud, 0.96);
  }
  builder.fixtures
    .add(disc(0.56, PLATE_FRONT, PLATE_FRONT + 0.1), ENAMEL, RACK)
    .add(ring(0.53, 0.09), BRASS, RACK, BREECH_Z - 0.2);
  addRivets(builder.fixtures, regular(RACK, 0.53, 4), BREECH_Z - 0.14, 0.06);

  const turretMesh = builder.addMesh(turret, GUN);
  const barrelMesh = builder.addMesh(barrel, GUN, 0.2);
  builder.animate((moment) => {
    const { aim } = moment.state.gun;
    const recoil = RECOIL * moment.flash('fire', 0.22);
    turretMesh.rotation.z = barrelMesh.rotation.z = aim;
    barrelMesh.position.x = GUN.x - Math.sin(aim) * recoil;
    barrelMesh.position.y = GUN.y + Math.cos(aim) * recoil;
    barrelMesh.scale.x = lerp(1, 1.4, recoil);
  });
}
