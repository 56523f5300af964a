// What is left of a ship. Each is about `size` tall, and is set on the seabed as a plant is.
import { BoxGeometry, TorusGeometry, Vector3, type BufferGeometry } from 'three';
import { TAU } from '../../../sim/math';
import { smoothed, stem, type PlantBatch, type Hues } from './plant-batch';
import { latheAboutY, type PlantBuilder } from './plants';

type Triple = readonly [number, number, number];

/** Pairs of radius and height. */
const BARREL = [0, 0, 0.3, 0, 0.37, 0.2, 0.39, 0.5, 0.37, 0.8, 0.3, 1, 0.27, 0.94, 0, 0.94];
const RIBS = 6;

function beam(from: Triple, middle: Triple, to: Triple, girth: number): BufferGeometry {
  const path = [new Vector3(...from), new Vector3(...middle), new Vector3(...to)] as const;
  return stem(path, (share) => (share < 1 ? girth * (1 - 0.3 * share) : 0), 10, 6);
}

/** The parts are one unit tall, and lean together. Each has a shade of its own. */
function addLeaning(
  batch: PlantBatch,
  root: Vector3,
  size: number,
  hues: Hues,
  lean: number,
  parts: BufferGeometry[],
): void {
  for (const part of parts) {
    const shade = batch.any(0.35, 0.7);
    const gradient = ({ y }: Vector3): number => Math.min(1, shade + (0.4 * y) / size);
    batch.add(part.scale(size, size, size).rotateZ(lean), root, { hues, gradient });
  }
}

/** Ribs that rise from a keel, with the planks that are still on them. */
export const hull: PlantBuilder = (batch, root, size, hues) => {
  const parts: BufferGeometry[] = [];
  for (let rib = 0; rib < RIBS; rib++) {
    const x = (rib / (RIBS - 1) - 0.5) * 0.75;
    const height = batch.any(0.75, 1) - 0.3 * Math.abs(x);
    parts.push(
      beam([x * 0.6, -0.1, 0.15], [x * 1.35, 0.15, -0.2], [x * 1.2, height, -0.08], 0.026),
    );
  }
  for (let plank = 0; plank < 6; plank++) {
    const board = new BoxGeometry(batch.any(0.75, 1.05) - plank * 0.09, 0.062, 0.016, 6);
    parts.push(
      board
        .rotateZ(batch.any(-0.05, 0.05))
        .translate(batch.any(-0.1, 0.1), 0.12 + plank * 0.075, -0.16),
    );
  }
  addLeaning(batch, root, size, hues, 0.14, parts);
};

export const mast: PlantBuilder = (batch, root, size, hues) => {
  const nest = latheAboutY([0.02, 0.74, 0.06, 0.75, 0.07, 0.81, 0.06, 0.81], 10);
  const shrouds = [-0.3, -0.2, 0.18, 0.28].map((x) =>
    beam([x, 0, 0], [x * 0.3, 0.3, 0], [0, 0.74, 0], 0.003),
  );
  addLeaning(batch, root, size, hues, 0.16, [
    beam([0, -0.1, 0], [0, 0.5, 0], [0, 1, 0], 0.022),
    beam([-0.26, 0.66, 0.03], [0, 0.6, 0.03], [0.24, 0.53, 0.03], 0.012),
    nest,
    ...shrouds,
  ]);
};

export const anchor: PlantBuilder = (batch, root, size, hues) => {
  addLeaning(batch, root, size, hues, -0.25, [
    beam([0, 0.02, 0], [0, 0.4, 0], [0, 0.92, 0], 0.045),
    new BoxGeometry(0.44, 0.055, 0.055).translate(0, 0.72, 0),
    new TorusGeometry(0.08, 0.02, 6, 16).translate(0, 0.94, 0),
    ...[-1, 1].flatMap((side) => [
      beam([0, 0.05, 0], [side * 0.3, 0.04, 0], [side * 0.38, 0.36, 0], 0.05),
      latheAboutY([0, 0.25, 0.08, 0.26, 0, 0.46], 4).translate(side * 0.365, 0, 0),
    ]),
  ]);
};

export const barrel: PlantBuilder = (batch, root, size, hues) => {
  const hoops = [0.18, 0.82].map((y) =>
    new TorusGeometry(0.365, 0.025, 4, 14).rotateX(TAU / 4).translate(0, y, 0),
  );
  addLeaning(batch, root, size, hues, batch.any(-0.5, 0.5), [
    smoothed(latheAboutY(BARREL, 14)),
    ...hoops,
  ]);
};
