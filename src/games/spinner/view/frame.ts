// The tank's brass: the riveted frame, the ribs that run back from it, its lamps and its feet.
import { CylinderGeometry, type BufferGeometry } from 'three';
import { TAU, type Point } from '../../../sim/math';
import { points, regular } from '../../../render/modelling/outlines';
import { slab, lathe } from '../../../render/modelling/solids';
import { HALF_SIDE } from '../rules/tank';
import { addRivets, disc, dome, ring } from './brasswork';
import { AQUA, BRASS, BRONZE, COPPER, lens } from './palette';
import { FRAME, SEABED, TANK_DEPTH, type SceneBuilder } from './scene-builder';

const RIVETS_A_SIDE = 20;
const RIBS = [-6.6, -2.4, 2.4, 6.6];
const FOOT = [1.25, 0, 1.2, 0.3, 0.8, 0.45, 0.5, 0.9, 0.45, 1.2, 0.7, 1.35, 0.5, 1.5, 0.8, 2.2];

function square(half: number): Point[] {
  return points(half, half, -half, half, -half, -half, half, -half);
}

/** Along the x axis. */
function pipe(radius: number, length: number): BufferGeometry {
  return new CylinderGeometry(radius, radius, length, 12, Math.ceil(length / 1.2), true).rotateZ(
    TAU / 4,
  );
}

export function buildFrame(builder: SceneBuilder): void {
  const { fixtures } = builder;
  const band = (back: number, front: number): BufferGeometry =>
    slab(square(FRAME.outer), back, front, 0.04, [square(HALF_SIDE)]);
  fixtures.add(band(-0.25, FRAME.front), BRONZE);
  fixtures.add(band(-TANK_DEPTH - 0.6, -TANK_DEPTH), BRONZE);
  for (let side = 0; side < 4; side++) buildSide(builder, (side * TAU) / 4);
  for (const [index, corner] of square(FRAME.middle).entries()) {
    buildCornerLamp(builder, corner, index);
    if (corner.y > 0) continue;
    for (const z of [-0.3, -TANK_DEPTH]) {
      fixtures.add(lathe(FOOT).rotateX(-TAU / 4), COPPER, { x: corner.x * 0.88, y: SEABED }, z);
    }
  }
}

/** Builds the top side, and turns it into place. */
function buildSide({ fixtures }: SceneBuilder, angle: number): void {
  const add = (geometry: BufferGeometry, x: number, y: number, z: number, finish = BRASS): void => {
    fixtures.add(geometry.translate(x, y, z).rotateZ(angle), finish);
  };
  add(pipe(0.13, 2 * HALF_SIDE), 0, HALF_SIDE + 0.1, FRAME.front);
  add(pipe(0.17, 2 * FRAME.middle), 0, FRAME.outer - 0.05, FRAME.front - 0.05);
  add(pipe(0.1, 2 * HALF_SIDE), 0, HALF_SIDE, -TANK_DEPTH + 0.05);
  add(pipe(0.3, TANK_DEPTH).rotateY(TAU / 4), HALF_SIDE + 0.1, HALF_SIDE + 0.1, -TANK_DEPTH / 2);
  for (const x of RIBS) {
    add(pipe(0.11, TANK_DEPTH).rotateY(TAU / 4), x, HALF_SIDE + 0.03, -TANK_DEPTH / 2, COPPER);
  }
  for (let rivet = 0; rivet < RIVETS_A_SIDE; rivet++) {
    const x = (rivet / (RIVETS_A_SIDE - 1) - 0.5) * 2 * (HALF_SIDE - 0.9);
    add(dome(0.12, 0.12, 8), x, FRAME.middle, FRAME.front);
  }
}

function buildCornerLamp({ fixtures, lighting }: SceneBuilder, at: Point, index: number): void {
  const lamp = lighting.lamp(
    (moment) =>
      (moment.state.outcome === 'lost' ? 0.12 : 1) *
      (0.4 +
        0.5 * moment.flash('pop', 0.5) +
        2.5 *
          Math.max(
            moment.flash('cleared', 2.4),
            moment.flash('solved', 2.4),
            moment.flash('bigDrop', 1.5),
          ) *
          moment.chase(index / 4, 2)),
  );
  fixtures
    .add(disc(0.86, -0.25, 0.7), BRONZE, at)
    .add(ring(0.8, 0.12), BRASS, at, 0.68)
    .add(ring(0.43, 0.09), BRASS, at, 0.76)
    .add(dome(0.4, 0.3), lens(AQUA, 1.8, lamp), at, 0.7);
  addRivets(fixtures, regular(at, 0.61, 8), 0.7, 0.06);
  lighting.pool(at, { colour: AQUA, radius: 2, strength: 0.2, lamp });
  lighting.glare(at, 1.1, { colour: AQUA, radius: 1.5, strength: 0.35, lamp });
}
