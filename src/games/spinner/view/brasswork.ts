// Shapes that the tank's metalwork is made from. Each faces the player.
import { SphereGeometry, TorusGeometry, type BufferGeometry } from 'three';
import { TAU, type Point } from '../../../sim/math';
import { ORIGIN, points, polar, regular } from '../../../render/modelling/outlines';
import { MeshBatch, type Finish } from '../../../render/modelling/mesh-batch';
import { slab, lathe } from '../../../render/modelling/solids';
import { BRASS } from './palette';

/** Where a tooth's four corners are, as shares of its pitch, and whether each is at the tip. */
const TOOTH = [
  [-0.3, false],
  [-0.16, true],
  [0.16, true],
  [0.3, false],
] as const;

export function dome(radius: number, height = radius, sides = 20): BufferGeometry {
  return new SphereGeometry(1, sides, Math.ceil(sides / 4), 0, TAU, 0, TAU / 4)
    .rotateX(TAU / 4)
    .scale(radius, radius, height);
}

export function ring(radius: number, thickness: number): BufferGeometry {
  return new TorusGeometry(radius, thickness, 8, Math.round(20 + radius * 14));
}

export function disc(radius: number, back: number, front: number): BufferGeometry {
  const bevel = Math.min(0.08, radius / 4);
  const profile = [radius, back, radius, front - bevel, radius - bevel, front];
  return lathe([...profile, radius - 2 * bevel, front, 0, front], 28);
}

export function addRivets(
  batch: MeshBatch,
  places: readonly Point[],
  z: number,
  radius: number,
): void {
  for (const place of places) batch.add(dome(radius, radius, 8), BRASS, place, z);
}

export function toothed(radius: number, teeth: number, depth: number): Point[] {
  return Array.from({ length: teeth }, (_, tooth) =>
    TOOTH.map(([share, isTip]) =>
      polar(ORIGIN, isTip ? radius : radius - depth, ((tooth + share) * TAU) / teeth),
    ),
  ).flat();
}

/** A spoked wheel with a tooth on its x axis. All have teeth of one size, so any two mesh. */
export function gearWheel(teeth: number, spokes: number, finish: Finish): MeshBatch {
  const radius = pitchRadius(teeth) + 0.17;
  const inner = radius * 0.86 - 0.42;
  const batch = new MeshBatch()
    .add(slab(toothed(radius, teeth, 0.38), -0.2, 0.2, 0.06, [regular(ORIGIN, inner, 28)]), finish)
    .add(ring(inner + 0.04, 0.1), BRASS, ORIGIN, 0.2)
    .add(disc(radius * 0.24, -0.2, 0.3), finish)
    .add(dome(radius * 0.14), BRASS, ORIGIN, 0.3);
  const spoke = points(0, -0.22, inner + 0.1, -0.11, inner + 0.1, 0.11, 0, 0.22);
  for (let index = 0; index < spokes; index++) {
    batch.add(slab(spoke, -0.12, 0.14, 0.07).rotateZ((index * TAU) / spokes), finish);
  }
  return batch;
}

export function pitchRadius(teeth: number): number {
  return teeth * 0.125;
}
