// The bleachers, their crowd, and the camera flashes in it.
import { MathUtils, Vector3, type BufferGeometry } from 'three';
import { TAU, type Point } from '../../../sim/math';
import { between, pick, seeded, uniform, type Random } from '../../../sim/random';
import { ORIGIN } from '../../../render/modelling/outlines';
import { neon, type Finish } from '../../../render/modelling/mesh-batch';
import { MOST_HEAT } from '../rules/scoring';
import { BLUE, GOLD, matt, TEAL } from './palette';
import { block } from '../../../render/modelling/shapes';
import { Crowd, type Seat } from './crowd';
import type { Moment, GymBuilder, SceneBuilder, VenueBuilder } from './scene-builder';

export interface Stand extends Point {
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
const SHIRTS = [BLUE, BLUE, GOLD, GOLD, '#dfe4f0', TEAL, '#7460c0', '#30407a'];
const FLASHES = 14;

/** Builds a stand, and returns its taken seats. */
export function buildStand({ fixtures }: SceneBuilder, stand: Stand, random: Random): Seat[] {
  const { angle, length, rows } = stand;
  const add = (geometry: BufferGeometry, finish: Finish, x: number, y: number, z = 0): void => {
    fixtures.add(geometry.translate(x, y, z).rotateZ(angle), finish, stand);
  };
  const places = Math.floor(length / SEAT_WIDTH);
  const seats: Seat[] = [];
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
      seat.applyAxisAngle(new Vector3(0, 0, 1), angle).add(new Vector3(stand.x, stand.y, 0));
      // The back rows sink into the dark, which keeps the eye on the court.
      seats.push({ place: seat, angle, brightness: 1 - 0.55 * MathUtils.smoothstep(z, 0.5, 5) });
    }
  }
  return seats;
}

function buildBarrier({ fixtures }: SceneBuilder, stand: Stand): void {
  const { angle, length } = stand;
  const [board, strip] = [block(length, 0.14, 0.75), block(length, 0.16, 0.06)];
  fixtures.add(board.translate(0, -1, 0).rotateZ(angle), { colour: BLUE, roughness: 0.5 }, stand);
  fixtures.add(strip.translate(0, -1, 0.75).rotateZ(angle), neon('#2a6cff', 2.2), stand);
}

/** Cameras go off among the seats, as brightly as the crowd is excited. */
export function addCameraFlashes<Now extends Pick<Moment, 'time' | 'chase'>>(
  { lighting }: VenueBuilder<Now>,
  seats: readonly Seat[],
  excited: (moment: Now) => number,
): void {
  const random = seeded(8);
  for (let flash = 0; flash < FLASHES; flash++) {
    const { place } = pick(random, seats);
    const pace = between(random, 0.3, 0.6);
    const lamp = lighting.lamp(
      (moment) => excited(moment) * moment.chase(flash / FLASHES, pace) ** 6,
    );
    lighting.glare(place, place.z + 1.9, { colour: '#cfe6ff', radius: 1.3, strength: 5, lamp });
  }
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
  const seats = STANDS.flatMap((stand) => buildStand(builder, stand, random));
  for (const stand of STANDS) buildBarrier(builder, stand);
  const crowd = new Crowd(builder, seats, { shirts: [SHIRTS] });
  addCameraFlashes(builder, seats, excitement);
  const spill = builder.lighting.lamp((moment) => 0.5 + excitement(moment));
  builder.lighting.pool(ORIGIN, { colour: '#6c8cff', radius: 44, strength: 0.2, lamp: spill });
  builder.animate((moment) => {
    const dismay = moment.state.outcome ? 1 - moment.flash('hit', 0.9) : 0;
    crowd.mood.set(excitement(moment), dismay, 0, 0);
    crowd.focus.set(moment.state.player.x, moment.state.player.y, 0);
  });
}
