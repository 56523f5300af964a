// The bleachers, their crowd, and the camera flashes in it.
import { Box3, Color, CylinderGeometry, Vector2, Vector3, type BufferGeometry } from 'three';
import vertexShader from '../../../../shaders/games/dodgeball/crowd.vert?raw';
import { TAU, type Point } from '../../../sim/math';
import { between, pick, seeded, uniform, type Random } from '../../../sim/random';
import { ORIGIN } from '../../../render/modelling/outlines';
import { MeshBatch, neon, type Finish } from '../../../render/modelling/mesh-batch';
import { Quads } from '../../../render/modelling/quads';
import { upright } from '../../../render/modelling/solids';
import { MOST_HEAT } from '../rules/scoring';
import { BLUE, GOLD, matt, TEAL } from './palette';
import { block, cap, ellipsoid } from '../../../render/modelling/shapes';
import { CulledInstances } from '../../../render/detail/instance-culling';
import type { Moment, GymBuilder } from './scene-builder';

interface Stand extends Point {
  /** At 0 it faces the camera. */
  angle: number;
  length: number;
  rows: number;
}

const STANDS: readonly Stand[] = [
  { x: -15.4, y: 11.3, angle: 0, length: 17.6, rows: 3 },
  { x: 15.4, y: 11.3, angle: 0, length: 17.6, rows: 3 },
  { x: -13.9, y: -0.6, angle: TAU / 4, length: 19.4, rows: 7 },
  { x: 15.9, y: -0.6, angle: -TAU / 4, length: 19.4, rows: 6 },
  { x: 0, y: -13.2, angle: TAU / 2, length: 24, rows: 3 },
];
const ROW = { rise: 0.55, depth: 1.05, first: 0.5 };
const SEAT_WIDTH = 0.9;
const EMPTY_SEATS = 0.12;
/** A fan's parts, which crowd.vert reads from where a finish keeps its lamp. */
const PARTS = { SHIRT: 0, SLEEVE: 1, HAND: 2, HEAD: 3, HAIR: 4, LEGS: 5 };
const SHIRTS = [BLUE, BLUE, GOLD, GOLD, '#dfe4f0', TEAL, '#7460c0', '#30407a'];
const SKINS = ['#f2c49e', '#d49a68', '#9a623c', '#63402a'];
const HAIRS = ['#17120f', '#17120f', '#4a2c18', '#a87a30', GOLD];
const FLASHES = 14;

/** Seated at the origin, facing -y, with straight arms and legs for the shader to bend. */
function fanShape(): BufferGeometry {
  const batch = new MeshBatch();
  const add = (geometry: BufferGeometry, part: keyof typeof PARTS, x: number, z: number): void => {
    batch.add(geometry, { ...matt('#2c3454'), lamp: PARTS[part] }, { x, y: 0 }, z);
  };
  const tube = (top: number, bottom: number, length: number, sides: number): BufferGeometry =>
    upright(new CylinderGeometry(top, bottom, length, sides, 1, sides < 5));
  add(tube(0.22, 0.27, 0.66, 6).scale(1.15, 0.8, 1), 'SHIRT', 0, 0.39);
  add(ellipsoid(0.22, 0.22, 0.23, 7), 'HEAD', 0, 0.93);
  add(cap(0.245, 0.5, 7).rotateX(-0.6), 'HAIR', 0, 0.95);
  for (const side of [-1, 1]) {
    add(tube(0.1, 0.08, 0.46, 4), 'SLEEVE', side * 0.31, 0.45);
    add(ellipsoid(0.09, 0.09, 0.11, 4), 'HAND', side * 0.31, 0.17);
    add(tube(0.13, 0.11, 0.6, 4).translate(0, 0, -0.2), 'LEGS', side * 0.13, 0);
  }
  return batch.geometry().translate(0, 0, 0.08);
}

/** With room to leap up, with both arms flung wide. */
function fanBounds(seat: Float32Array): Box3 {
  const bounds = new Box3(new Vector3(-1.1, -1.1, -0.6), new Vector3(1.1, 1.1, 2.3));
  return bounds.translate(new Vector3().fromArray(seat));
}

/** Builds a stand, and returns its taken seats. */
function buildStand({ fixtures }: GymBuilder, stand: Stand, random: Random): Vector3[] {
  const { angle, length, rows } = stand;
  const add = (geometry: BufferGeometry, finish: Finish, x: number, y: number, z = 0): void => {
    fixtures.add(geometry.translate(x, y, z).rotateZ(angle), finish, stand);
  };
  add(block(length, 0.14, 0.75), { colour: BLUE, roughness: 0.5 }, 0, -1);
  add(block(length, 0.16, 0.06), neon('#2a6cff', 2.2), 0, -1, 0.75);
  const places = Math.floor(length / SEAT_WIDTH);
  const seats: Vector3[] = [];
  for (let row = 0; row < rows; row++) {
    const [y, z] = [row * ROW.depth, ROW.first + row * ROW.rise];
    add(block(length, ROW.depth, z), matt('#36426e'), 0, y);
    add(block(length, 0.5, 0.08), { colour: '#d9a562', roughness: 0.4 }, 0, y - 0.26, z);
    for (let place = 0; place < places; place++) {
      const x = (place + 0.5 - places / 2) * SEAT_WIDTH;
      const isAisle = place % 11 === 7;
      if (isAisle) add(block(0.6, 0.05, 0.05), neon(GOLD, 1.6), x, y - 0.54, z);
      if (isAisle || uniform(random) < EMPTY_SEATS) continue;
      const seat = new Vector3(x + between(random, -0.1, 0.1), y - 0.15, z + 0.05);
      seats.push(
        seat.applyAxisAngle(new Vector3(0, 0, 1), angle).add(new Vector3(stand.x, stand.y, 0)),
      );
    }
  }
  return seats;
}

/** From 0 with all seated to 1 with all on their feet. A streak keeps them up. */
function excitement(moment: Moment): number {
  const { heat, outcome } = moment.state;
  if (outcome) return 0;
  const swell = (seconds: number): number =>
    Math.min(1, seconds / 0.15) * Math.max(0, 1 - seconds / 2.4);
  const roar = Math.max(
    swell(moment.since('nearMiss')),
    swell(moment.since('blocked')),
    swell(moment.since('start')),
  );
  return Math.min(1, 0.04 + (0.55 * heat) / MOST_HEAT + 0.8 * roar);
}

export function buildStands(builder: GymBuilder): void {
  const random = seeded(7);
  const fans = STANDS.flatMap((stand) =>
    buildStand(builder, stand, random).map((seat) => ({ seat, stand })),
  );
  const mood = { value: new Vector2() };
  const material = builder.posed({ vertexShader, uniforms: { mood }, defines: PARTS });
  const crowd = new Quads(
    fans.length,
    { seat: 4, shirt: 4, skin: 3, hair: 3 },
    material,
    fanShape(),
  );
  const anyOf = (colours: string[]): number[] => new Color(pick(random, colours)).toArray();
  // Front rows first, which are the last to be left out.
  for (const { seat, stand } of fans.toSorted((one, other) => one.seat.z - other.seat.z)) {
    const facing = stand.angle + between(random, -0.4, 0.4);
    crowd.add(
      ...seat.toArray(),
      facing,
      ...anyOf(SHIRTS),
      between(random, 0.1, 1),
      ...anyOf(SKINS),
      ...anyOf(HAIRS),
    );
  }
  builder.scene.add(new CulledInstances(crowd, fanBounds, 0.3));

  for (let flash = 0; flash < FLASHES; flash++) {
    const { seat } = pick(random, fans);
    const pace = between(random, 0.3, 0.6);
    const lamp = builder.lighting.lamp(
      (moment) => excitement(moment) * moment.chase(flash / FLASHES, pace) ** 6,
    );
    builder.lighting.glare(seat, seat.z + 1.9, {
      colour: '#cfe6ff',
      radius: 1.3,
      strength: 5,
      lamp,
    });
  }
  const spill = builder.lighting.lamp((moment) => 0.5 + excitement(moment));
  builder.lighting.pool(ORIGIN, { colour: '#6c8cff', radius: 44, strength: 0.2, lamp: spill });
  builder.animate((moment) => {
    const dismay = moment.state.outcome ? 1 - moment.flash('hit', 0.9) : 0;
    mood.value.set(excitement(moment), dismay);
  });
}
