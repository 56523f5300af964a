import { CylinderGeometry } from 'three';
import { MeshBatch, type Finish } from '../../../../render/modelling/mesh-batch';
import { ORIGIN, points, regular, star } from '../../../../render/modelling/outlines';
import { block, ellipsoid } from '../../../../render/modelling/shapes';
import { lathe, rod, slab, torus } from '../../../../render/modelling/solids';
import { TAU, type Point } from '../../../../sim/math';
import type { Theme } from '../../rules/rush/plan';
import { GATE_RADIUS } from '../../rules/rush/sizes';
import { cog } from './cog';
import { THEME_COLOURS } from './colours';

/** For obstacle.vert. */
export const OBSTACLE_PARTS = { RUBBER: 1, CAP: 2, BAR: 3, TIP: 4 };
const { RUBBER, CAP, BAR, TIP } = OBSTACLE_PARTS;

const BULB: Finish = { colour: '#ffd0a0', glow: 2 };
const EMBLEMS: Record<Theme, Point[]> = {
  neon: points(0.16, 0.52, -0.32, -0.08, -0.04, -0.08, -0.16, -0.52, 0.32, 0.1, 0.04, 0.1),
  sunset: star(ORIGIN, 0.5, 0.32, 10),
  void: star(ORIGIN, 0.54, 0.16, 4),
  frost: star(ORIGIN, 0.54, 0.17, 6),
  brass: cog(ORIGIN, 0.46, 7),
  abyss: star(ORIGIN, 0.54, 0.22, 5),
};

function metalOf(theme: Theme): Finish {
  return { colour: THEME_COLOURS[theme].trim, metalness: 0.85, roughness: 0.3 };
}

/** Its radius is 1, at the white rubber ring. */
export function bumperModel(theme: Theme): MeshBatch {
  const colour = THEME_COLOURS[theme].bumper;
  const metal = metalOf(theme);
  const dome = lathe([0.7, 0.96, 0.62, 1.08, 0.42, 1.17, 0, 1.2], 32);
  const batch = new MeshBatch()
    .add(lathe([1, 0, 0.98, 0.1, 0.8, 0.2, 0, 0.2], 32), { ...metal, shade: 0.4 })
    .add(torus(0.97, 0.035, 0.12), { colour, glow: 2.5 })
    .add(torus(0.89, 0.11, 0.34), { colour: '#9898b0', roughness: 0.6, lamp: RUBBER })
    .add(lathe([0.62, 0.2, 0.62, 0.8], 24), { colour, glow: 2 })
    .add(lathe([0.66, 0.76, 0.82, 0.8, 0.82, 0.9, 0.72, 0.98, 0.66, 0.96], 32), {
      ...metal,
      shade: 0.6,
      lamp: CAP,
    })
    .add(dome, { colour, shade: 0.5, roughness: 0.7, glow: 0.35, lamp: CAP })
    .add(slab(EMBLEMS[theme], 1.1, 1.26, 0.02), { colour: '#fff0d0', glow: 0.4, lamp: CAP });
  for (const post of regular(ORIGIN, 0.68, 10))
    batch.add(rod(0.045, 0.3, 0.8, 5), { ...metal, shade: 0.3 }, post);
  for (const bulb of regular(ORIGIN, 0.77, 12))
    batch.add(ellipsoid(0.05, 0.05, 0.05, 6), { ...BULB, lamp: CAP }, bulb, 0.97);
  return batch;
}

/** It runs from x = -1 to 1, and its shader draws it out to its length. */
export function gateModel(theme: Theme): MeshBatch {
  const { ends, hull } = THEME_COLOURS[theme];
  const metal = metalOf(theme);
  const radius = GATE_RADIUS;
  const bar = new CylinderGeometry(radius, radius, 2, 12, 1, true).rotateZ(TAU / 4);
  const batch = new MeshBatch()
    .add(block(2, radius * 1.7, 0.55), { colour: hull, roughness: 0.6, lamp: BAR })
    .add(bar, { ...metal, metalness: 0.5, glow: 0.1, lamp: BAR }, ORIGIN, 0.6)
    .add(block(1.86, 0.1, 0.06), { colour: ends, glow: 2.2, lamp: BAR }, ORIGIN, 0.57 + radius)
    .add(slab(cog(ORIGIN, 0.42, 8), 0.8, 1, 0.03), metal)
    .add(ellipsoid(0.16), { colour: ends, glow: 2 }, ORIGIN, 1);
  for (const x of [-1, 1]) {
    batch.add(rod(radius + 0.01, 0, 1, 14), { ...metal, lamp: TIP }, { x, y: 0 });
    batch.add(
      ellipsoid(0.17),
      { colour: THEME_COLOURS[theme].bumper, glow: 2.5, lamp: TIP },
      { x, y: 0 },
      1.05,
    );
  }
  return batch;
}
