// The four ghosts' bodies. Each is about 1 in radius, faces -y, and hangs from about z = 1 to -1.2.
import { SplineCurve, Vector2, type BufferGeometry } from 'three';
import { points } from '../../../render/modelling/outlines';
import { MeshBatch, type Finish } from '../../../render/modelling/mesh-batch';
import { ellipsoid } from '../../../render/modelling/shapes';
import { reshape, lathe } from '../../../render/modelling/solids';
import { taper, tendril } from './tendril';

/** For ghost.vert. */
export const GHOST_PARTS = { ARM: 1 };

/** The shader gives each ghost its colour. */
const SKIN: Finish = { colour: '#ffffff' };
const BRIGHT: Finish = { ...SKIN, glow: 0.45 };
const LANTERN: Finish = { ...SKIN, glow: 2.6 };
const ARM: Finish = { ...SKIN, lamp: GHOST_PARTS.ARM };
const SIDES = [-1, 1];

/** `profile` is pairs of radius and height, from the hem up. The hem hangs in `tatters` points. */
export function shroud(profile: number[], tatters: number): BufferGeometry {
  const curve = new SplineCurve(points(...profile).map(({ x, y }) => new Vector2(x, y)));
  const geometry = lathe(
    curve.getPoints(14).flatMap(({ x, y }) => [x, y]),
    48,
  );
  reshape(geometry, (point) => {
    const { x, y, z } = point;
    const around = Math.atan2(x, y) * tatters;
    const loose = Math.max(0, -0.2 - z) ** 1.5;
    const fold = 1 + 0.13 * loose * Math.cos(around);
    point.set(x * fold, y * fold, z + loose * (0.55 * Math.abs(Math.sin(around / 2)) - 0.3));
  });
  // The seam goes to the back.
  geometry.rotateZ(Math.PI).computeVertexNormals();
  return geometry;
}

/** The chaser: all horns and claws. */
function imp(): MeshBatch {
  const batch = new MeshBatch().add(
    shroud([0.75, -1.2, 0.72, -0.6, 1, 0.1, 0.94, 0.6, 0.55, 1.02, 0, 1.15], 8),
    SKIN,
  );
  for (const side of SIDES) {
    batch.add(
      tendril([0.45, 0, 0.75, 1, 0, 1.1, 1.12, 0.1, 1.65, 0.8, 0.1, 2.1], taper(0.33), side),
      BRIGHT,
    );
    batch.add(
      tendril(
        [0.6, 0, -0.3, 1.1, -0.2, -0.4, 1.3, -0.4, -0.05],
        (along) => 0.25 - 0.06 * along,
        side,
      ),
      ARM,
    );
    for (const spread of [-0.28, 0, 0.28]) {
      const claw = [1.28, -0.4, -0.12, 1.35 + spread, -0.5, 0.28, 1.33 + spread * 1.3, -0.85, 0.38];
      batch.add(tendril(claw, taper(0.16), side), { ...ARM, glow: 0.4 });
    }
  }
  return batch;
}

/** The ambusher: one eye, under a tall hood with a lure at its tip. */
function hood(): MeshBatch {
  const batch = new MeshBatch().add(
    shroud([1.05, -1.2, 0.74, -0.55, 0.92, 0.15, 0.76, 0.8, 0.45, 1.25], 6),
    SKIN,
  );
  batch.add(
    tendril(
      [0, 0, 1.05, 0, 0.03, 1.5, -0.25, 0.1, 2, -0.8, 0.1, 2.15, -1.12, 0, 1.75],
      taper(0.56),
    ),
    SKIN,
  );
  batch.add(ellipsoid(0.21), LANTERN, { x: -1.12, y: 0 }, 1.62);
  for (const side of SIDES) {
    batch.add(
      tendril(
        [0.5, -0.1, -0.2, 1, -0.35, -0.15, 1.3, -0.5, -0.5, 1.25, -0.5, -1],
        taper(0.33),
        side,
      ),
      ARM,
    );
  }
  return batch;
}

/** The flanker: a narrow flame, with swept wings. */
function wisp(): MeshBatch {
  const batch = new MeshBatch().add(
    shroud([0.55, -1.3, 0.7, -0.6, 0.96, 0.1, 0.88, 0.6, 0.55, 1, 0, 1.15], 4),
    SKIN,
  );
  for (const x of [-0.55, 0, 0.55]) {
    const tip = 2.35 - Math.abs(x) * 0.9;
    // prettier-ignore
    const flame = [
      x * 0.8, 0, 0.6,  x * 1.2 + 0.08, 0.1, 1.2,
      x * 1.3 - 0.22, 0.2, tip - 0.6,  x * 1.4, 0.3, tip,
    ];
    batch.add(tendril(flame, taper(0.48)), { ...SKIN, glow: 0.18 });
  }
  for (const side of SIDES) {
    for (const drop of [0, 0.35]) {
      batch.add(
        tendril(
          [0.6, 0, -0.3, 1.15, 0, -0.2 - drop, 1.6 - drop / 2, 0.1, 0.35 - drop * 1.6],
          taper(0.26),
          side,
        ),
        ARM,
      );
    }
  }
  return batch;
}

/** The guard: a squat bell, with two lanterns. */
function bell(): MeshBatch {
  const batch = new MeshBatch().add(
    shroud([1.2, -1, 1, -0.5, 1.12, 0, 1.02, 0.5, 0.6, 0.92, 0, 1.02], 12),
    SKIN,
  );
  for (const side of SIDES) {
    batch.add(
      tendril([0.35, 0, 0.8, 0.5, 0, 1.4, 0.95, -0.1, 1.65], (along) => 0.12 - 0.05 * along, side),
      SKIN,
    );
    batch.add(ellipsoid(0.23), LANTERN, { x: side, y: -0.1 }, 1.65);
  }
  return batch;
}

/** By look. */
export const GHOST_MODELS = [imp, hood, wisp, bell];
