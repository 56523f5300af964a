// What stands round the rooftop's cage, and where its spectators sit.
import { BoxGeometry, PlaneGeometry, Vector3 } from 'three';
import { MeshBatch, neon } from '../../../../render/modelling/mesh-batch';
import { points, polar } from '../../../../render/modelling/outlines';
import { block, ellipsoid, roundedBlock } from '../../../../render/modelling/shapes';
import { lathe, rod, torus, upright } from '../../../../render/modelling/solids';
import { TAU, type Point } from '../../../../sim/math';
import { between, seeded, uniform } from '../../../../sim/random';
import type { Seat } from '../crowd';
import { DARK_STEEL, matt } from '../palette';
import { paintBricks } from '../walls';
import type { MatchBuilder } from './builder';

export const ROOF = { halfWidth: 15.5, back: 8.2, front: -16 };
const PARAPET = 0.85;
/** The taller building next door. `right` is the x of its corner. */
export const NEIGHBOUR = { right: -7.7, front: 9, width: 22, height: 13 };
const TOWER = { x: 12.7, y: 7, legs: 2.5 };
const IRON = { colour: '#7c7c9c', roughness: 0.6, glow: 0.05 };
const STONE = matt('#8c8498');

function buildMasonry(builder: MatchBuilder): void {
  const { fixtures } = builder;
  const painter = paintBricks(builder, 8);
  const bricks = new MeshBatch();
  const wall = (length: number, bottom: number, top: number, angle: number, at: Point): void => {
    const face = new PlaneGeometry(length, top - bottom, Math.ceil(length / 1.5), 4);
    painter.project(face.translate(0, (top + bottom) / 2, 0).scale(1.7, 1.7, 1));
    bricks.add(
      upright(face.scale(1 / 1.7, 1 / 1.7, 1)).rotateZ(angle),
      { ...matt('#ffd0c0'), shade: 1.6 },
      at,
    );
  };
  const { halfWidth, back, front } = ROOF;
  const parapet = (length: number, angle: number, at: Point): void => {
    wall(length, 0, PARAPET, angle, at);
    const coping = new BoxGeometry(length, 0.7, 0.12, 12).translate(0, 0.25, PARAPET);
    fixtures.add(coping.rotateZ(angle), STONE, at);
  };
  parapet(2 * halfWidth, 0, { x: 0, y: back });
  for (const side of [-1, 1])
    parapet(back - front, (-side * TAU) / 4, { x: side * halfWidth, y: (back + front) / 2 });
  const { right, width, height } = NEIGHBOUR;
  wall(width, -4, height, 0, { x: right - width / 2, y: NEIGHBOUR.front });
  wall(4, -12, height, TAU / 4, { x: right, y: NEIGHBOUR.front + 2 });
  builder.scene.add(bricks.mesh(builder.lit(painter.texture)));
}

/** Returns the height of its landing. */
function buildFireEscape({ fixtures, lighting }: MatchBuilder): number {
  const [x, y, landing] = [NEIGHBOUR.right - 3, NEIGHBOUR.front, 3.5];
  for (const z of [landing, landing + 3.2]) {
    fixtures.add(block(5.4, 1.2, 0.1), IRON, { x, y: y - 0.6 }, z - 0.1);
    fixtures.add(block(5.4, 0.05, 0.05), IRON, { x, y: y - 1.2 }, z + 0.6);
    for (let bar = -6; bar <= 6; bar++)
      fixtures.add(block(0.035, 0.035, 0.6), IRON, { x: x + bar * 0.44, y: y - 1.2 }, z);
    for (const across of [-4, -1.8, 0.2, 1.9]) {
      const isLit = z === landing && across > -1;
      fixtures.add(block(1.1, 0.1, 1.6), STONE, { x: x + across, y }, z + 0.5);
      for (const pane of points(-0.24, 0.6, 0.24, 0.6, -0.24, 1.33, 0.24, 1.33))
        fixtures.add(
          block(0.42, 0.14, 0.66),
          neon(isLit ? '#ffa850' : '#182450', 0.5),
          { x: x + across + pane.x, y },
          z + pane.y,
        );
    }
  }
  for (let step = 0; step < 10; step++)
    fixtures.add(
      block(0.34, 0.6, 0.05),
      IRON,
      { x: x - 0.2 - step * 0.27, y: y - 0.4 },
      landing + 0.3 * (step + 1),
    );
  lighting.pool({ x: x + 1, y }, { colour: '#ffa050', radius: 5, strength: 0.9 });
  return landing;
}

function buildWaterTower({ fixtures, lighting }: MatchBuilder): void {
  const { legs } = TOWER;
  for (let stave = 0; stave < 22; stave++) {
    const angle = (stave * TAU) / 22;
    const wood = { ...matt('#a87450'), shade: 0.75 + 0.12 * ((stave * 7) % 5) };
    fixtures.add(block(0.08, 0.38, 2.3).rotateZ(angle), wood, polar(TOWER, 1.35, angle), legs);
  }
  for (const z of [0.25, 0.9, 1.8]) fixtures.add(torus(1.42, 0.035), DARK_STEEL, TOWER, legs + z);
  fixtures.add(
    lathe([1.6, 0, 0.8, 0.55, 0.08, 1, 0, 1.3], 14),
    { colour: '#5c8488', roughness: 0.5 },
    TOWER,
    legs + 2.3,
  );
  fixtures.add(lathe([0, 0, 1.65, 0, 1.65, 0.14, 0, 0.14], 14), IRON, TOWER, legs - 0.14);
  for (let side = 0; side < 4; side++) {
    const angle = (side * TAU) / 4;
    fixtures.add(rod(0.08, 0, legs), IRON, polar(TOWER, 1.4, angle + TAU / 8));
    for (const lean of [-0.7, 0.7]) {
      const brace = new BoxGeometry(0.05, 0.05, 3).rotateX(lean).rotateZ(angle);
      fixtures.add(brace, IRON, polar(TOWER, 1, angle), legs / 2);
    }
  }
  lighting.pool(
    { x: TOWER.x - 1, y: TOWER.y - 1.5 },
    { colour: '#ffb8a0', radius: 4, strength: 0.6 },
  );
}

/** Air conditioners and potted shrubs. */
function buildClutter({ fixtures }: MatchBuilder): void {
  for (const at of points(-13.9, 5.6, 14.2, 2.6, -14.2, 3.4)) {
    fixtures.add(roundedBlock(1.6, 1.5, 1.1, 0.06), { colour: '#9aa4b8', roughness: 0.5 }, at);
    fixtures.add(rod(0.55, 0, 1.13, 14), matt('#14182a'), at);
    for (const radius of [0.2, 0.38, 0.56]) fixtures.add(torus(radius, 0.025), STONE, at, 1.15);
    for (let slat = 0; slat < 5; slat++)
      fixtures.add(
        block(1.3, 0.04, 0.07),
        DARK_STEEL,
        { x: at.x, y: at.y - 0.75 },
        0.2 + slat * 0.16,
      );
  }
  for (const at of points(-11.3, 6, 11.2, 4.4, -11, -3.4, 11, -3.4)) {
    fixtures.add(lathe([0.25, 0, 0.38, 0.5, 0, 0.5], 8), matt('#b86440'), at);
    for (let leaf = 0; leaf < 6; leaf++) {
      const blade = ellipsoid(0.08, 0.15, 0.5, 5).translate(0, 0, 0.4).rotateY(0.5).rotateZ(leaf);
      fixtures.add(blade, matt('#3c9468'), at, 0.45);
    }
  }
}

export function buildRoofProps(builder: MatchBuilder): Seat[] {
  const random = seeded(5);
  const seats: Seat[] = [];
  const seatRow = (from: Point, count: number, angle: number, z: number, taken: number): void => {
    for (let index = 0; index < count; index++) {
      const { x, y } = polar(from, index * 0.85 + between(random, -0.1, 0.1), angle);
      if (uniform(random) < taken)
        seats.push({ place: new Vector3(x, y, z), angle, brightness: 0.85 });
    }
  };
  for (const build of [buildMasonry, buildWaterTower, buildClutter]) build(builder);
  const landing = buildFireEscape(builder);
  seatRow({ x: NEIGHBOUR.right - 5, y: NEIGHBOUR.front - 0.8 }, 6, 0, landing + 0.4, 0.9);
  seatRow({ x: -12, y: ROOF.back + 0.1 }, 27, 0, PARAPET + 0.06, 0.66);
  seatRow({ x: ROOF.halfWidth + 0.1, y: 5 }, 16, -TAU / 4, PARAPET + 0.06, 0.8);
  for (const side of [-1, 1]) {
    for (const row of [0, 1]) {
      const [x, z] = [side * (11.3 + row), 0.5 + row * 0.55];
      for (let y = -1.6; y < 3.6; y += 1.2)
        builder.fixtures.add(roundedBlock(0.9, 1.1, z, 0.04), matt(row ? '#7c5c44' : '#46587c'), {
          x,
          y,
        });
      seatRow({ x, y: 0.8 + side * 2.5 }, 7, (-side * TAU) / 4, z, 0.9);
    }
  }
  return seats;
}
