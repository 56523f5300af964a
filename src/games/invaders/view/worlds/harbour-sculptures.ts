// The harbour's town, and what stands around it, in voxels that grow with distance.
import type { Vector3Tuple } from 'three';
import { clouds } from '../../../../render/modelling/noise';
import { itemAt } from '../../../../sim/data';
import { hash, Sculpture, type Paint } from '../voxels/sculpture';
import {
  BRICK,
  CITY_LAMP,
  cone,
  DARK,
  dome,
  lathe,
  newBuilding,
  storeys,
  straight,
  STREET,
  TRIM,
  WALL,
  WINDOW,
  windowed,
} from './buildings';
import type { CityDesign } from './city';
import { sculptHills } from './scenery';

export const SEA = -2.9;
export const QUAY = { back: -6.5, front: 0 };

const CONCRETE: Paint = { colour: '#4c5870' };
const RUST: Paint = { colour: '#b84c38' };
const SLATE: Paint = { colour: '#48587c' };
const COPPER: Paint = { colour: '#48a898' };
const PALE: Paint = { colour: '#a8b0c4' };
const LAMP: Paint = { colour: '#ffb060', glow: 2.4 };
const FAR_LAMP: Paint = { colour: '#ffb878', glow: 0.32, lamp: CITY_LAMP };
const CARGO = ['#2c7888', '#9c4c40', '#3c58a0', '#a8844c', '#5c6880'].map((colour) => ({ colour }));

function gabledHouse(height: number, roof: Paint): Sculpture {
  return storeys(newBuilding(), 0.625, 0, height).box(
    [0, height, -0.625],
    [0.625, height + 0.625, 0.625],
    (x, y, z) => {
      const under = 0.66 - x - (y - height);
      if (under < 0) return undefined;
      return under < 0.12
        ? z > 0.6
          ? TRIM
          : roof
        : x < 0.1 && under > 0.35 && under < 0.6
          ? WINDOW
          : WALL;
    },
  );
}

function shop(): Sculpture {
  return storeys(newBuilding(), 0.625, 0, 1.125)
    .box([0, 0, 0.625], [0.5, 0.25, 0.625], WINDOW)
    .box([0, 0.375, 0.75], [0.625, 0.375, 0.875], (x) => (Math.round(x / BRICK) % 2 ? RUST : TRIM))
    .box([0, 1.25, -0.5], [0.5, 1.375, 0.5], SLATE);
}

function clockTower(): Sculpture {
  const tower = storeys(storeys(newBuilding(), 0.625, 0, 0.75), 0.375, 0.75, 1.5)
    .box([0, 1.5, -0.375], [0.375, 2.125, 0.375], TRIM)
    .box([0, 1.625, 0.375], [0.125, 1.875, 0.375], (x, y) => (x === 0 && y > 1.7 ? DARK : WINDOW));
  return lathe(tower, [0, 2.125, 0], 0.5, 0.625, cone, COPPER);
}

function flats(): Sculpture {
  return storeys(storeys(newBuilding(), 0.625, 0, 1.5), 0.375, 1.5, 2.25).box(
    [0, 2.25, 0],
    [0, 2.625, 0],
    PALE,
  );
}

function customsHouse(): Sculpture {
  return lathe(storeys(newBuilding(), 0.625, 0, 1.5), [0, 1.625, 0], 0.55, 0.55, dome, COPPER).box(
    [0, 2.125, 0],
    [0, 2.25, 0],
    WINDOW,
  );
}

export const TOWN: CityDesign = {
  front: [() => gabledHouse(0.75, RUST), shop, () => gabledHouse(1.125, SLATE)],
  back: [flats, clockTower, customsHouse, () => gabledHouse(1.5, RUST)],
  colours: ['#c86850', '#d8a860', '#6090b0', '#c0b8b0', '#70a090', '#a87098'],
  hasAir: true,
};

function container(
  on: Sculpture,
  [x, y, z]: Vector3Tuple,
  [width, height, depth]: Vector3Tuple,
): void {
  const paint = itemAt(CARGO, Math.floor(hash(x, y, z) * CARGO.length));
  const { size } = on;
  on.box([x, y, z], [x + width, y + height, z + depth], (u, v, w) => {
    const isRib = w > z + depth - size / 2 && Math.round(u / size) % 2 !== 0;
    return isRib && v > y + size / 2 && v < y + height - size / 2 && size < 0.3 ? undefined : paint;
  });
}

/** Each stack's x, z and height. */
const STACKS = [
  [-20.5, -2.5, 1],
  [-22, -5.5, 3],
  [-25, -3, 2],
  [-29, -5.5, 2],
  [16.5, -5.5, 2],
  [17.25, -3, 1],
  [21, -5, 3],
] as const;

export function sculptQuay(): Sculpture {
  const top = STREET - 0.125;
  const stripe = { colour: '#8c7c40' };
  const quay = new Sculpture(0.25)
    .box([-46, SEA, QUAY.back], [36, top - 0.125, QUAY.front - 0.25], CONCRETE)
    .box([-46, SEA, QUAY.front], [36, top - 0.125, QUAY.front], DARK)
    .box([-46, top, -0.25], [36, top, 0], (x) => (Math.floor(x) % 2 ? stripe : DARK));
  for (let x = -45; x <= 36; x += 3) {
    quay.box([x, SEA, 0], [x, top, 0.25], CONCRETE);
    if (Math.abs(x) > 15)
      quay.box([x, top, -0.5], [x, -0.75, -0.5], (_x, y) => (y > -0.8 ? LAMP : DARK));
  }
  for (const [x, z, height] of STACKS)
    for (let level = 0; level < height; level++)
      container(quay, [x + (level % 2) * 0.5, STREET + level * 1.25, z], [3, 1, 1.25]);
  return quay;
}

export function sculptCrane(): Sculpture {
  const crane = new Sculpture(0.5).box([-7, -1.5, -14], [6, -0.5, 9], CONCRETE);
  for (const z of [0, -4]) {
    for (const x of [0, 5])
      crane.box([x, 0, z], [x + 0.5, 13, z], RUST).box([x, 6, -4], [x, 6, 0], RUST);
    crane.box([0, 6, z], [5, 6.5, z], RUST).tube([0, 6.5, z, 5, 12.5, z], 0, 0, RUST);
  }
  container(crane, [9.5, 6.5, -2.5], [3, 1, 1.5]);
  for (const z of [3, 6])
    for (let level = 0; level < 8 - z; level += 1.5)
      container(crane, [-6 + z, level, z], [3.5, 1, 1.5]);
  return crane
    .box([-4, 13, -3], [15, 14, -1], (x, y) => (y === 13.5 && (x * 2) % 3 ? undefined : RUST))
    .box([4, 14, -2], [4.5, 19, -2], (_x, y) => (y > 18.6 ? LAMP : RUST))
    .tube([4, 18.5, -2, 13, 14, -2], 0, 0, DARK)
    .tube([4, 18.5, -2, -3, 14, -2], 0, 0, DARK)
    .box([-3, 14, -3.5], [1, 15.5, -0.5], PALE)
    .box([7, 11.5, -2.5], [8.5, 12.5, -1], (x, y) => (x > 7.7 && y === 12 ? LAMP : PALE))
    .box([11, 8, -2], [11, 13, -2], DARK)
    .box([6, 0, 8], [6, 2.5, 8], (_x, y) => (y > 2.2 ? LAMP : DARK));
}

/** It floats at y = 0, with its bow toward x. */
export function sculptFreighter(): Sculpture {
  const ship = new Sculpture(1)
    .box([-20, 0, -3], [22, 3, 3], (x, y, z) =>
      Math.abs(z) < (19 + y - x) * 0.5 ? (y < 1 ? RUST : DARK) : undefined,
    )
    .box([-18, 4, -3], [-14, 10, 3], (x, y) => (y % 2 && y > 5 && x % 2 ? FAR_LAMP : PALE))
    .box([-17, 11, 0], [-16, 13, 1], RUST);
  for (let x = -12; x < 13; x += 5)
    for (let level = 0; level < 1 + 2.4 * hash(x); level++)
      container(ship, [x, 4 + 2 * level, -3], [3, 1, 6]);
  return ship;
}

export function sculptBoat(): Sculpture {
  return new Sculpture(0.2)
    .box([-1.4, 0, -0.4], [1.8, 0.4, 0.4], (x, y, z) =>
      Math.abs(z) < (1.4 + y - x) * 0.7 ? (y > 0.3 ? PALE : RUST) : undefined,
    )
    .box([-0.8, 0.6, -0.2], [0.2, 1.2, 0.2], (x, y) =>
      y > 0.9 && y < 1.1 && x > -0.5 ? FAR_LAMP : PALE,
    )
    .box([0.8, 0.6, 0], [0.8, 2, 0], DARK);
}

export const LANTERN_HEIGHT = 16;

export function sculptLighthouse(): Sculpture {
  const light = { colour: '#ffe0a0', glow: 2.2 };
  const tower = sculptHills(
    0.5,
    7,
    6,
    (x, z) => 3.4 * (1 - Math.hypot(x, z)) + 1.1 * hash(Math.round(x * 6), Math.round(z * 5)) - 0.7,
    CONCRETE,
  );
  lathe(
    tower,
    [0, 2, 0],
    2.7,
    12,
    (share) => 1 - 0.35 * share,
    (_x, y) => (Math.floor(y / 2.5) % 2 ? RUST : TRIM),
  );
  lathe(tower, [0, 14, 0], 2.7, 0.5, straight, DARK);
  lathe(tower, [0, 15, 0], 1.3, 2, straight, light);
  return lathe(tower, [0, 17, 0], 2.2, 2.5, cone, RUST);
}

/** The rest of the city, across the bay. */
export function sculptSkyline(): Sculpture {
  const skyline = new Sculpture(1).box([-40, 0, -8], [44, 1, 8], DARK);
  for (let index = 0; index < 22; index++) {
    const [x, z] = [-38 + 7 * (index >> 1) + 3 * (index % 2), index % 2 ? -6 : 2];
    const height = Math.round(
      (5 + 20 * hash(index) ** 2 + 7 * (index % 2)) * (1.1 - Math.abs(x) / 55),
    );
    skyline
      .box([x, 0, z], [x + 4, height, z + 3], SLATE)
      .box([x + 1, 2, z + 3], [x + 3, height - 1, z + 3], windowed(1, SLATE, FAR_LAMP, 0.55));
    if (height > 16)
      skyline
        .box([x + 1, height, z], [x + 3, height + 2, z + 2], SLATE)
        .box([x + 2, height, z], [x + 2, height + 6, z], SLATE);
  }
  return skyline;
}

/** One tower of a suspension bridge, with half a span on each side. */
export function sculptBridge(): Sculpture {
  const bridge = new Sculpture(1, true)
    .box([0, 8, -2], [32, 9, 2], DARK)
    .box([0, 0, -2], [1, 29, 2], RUST);
  for (let x = 2; x <= 32; x++) {
    const cable = 11 + 17 * (1 - x / 32) ** 2;
    bridge.box([x, x % 5 ? cable : 10, 2], [x, cable + 0.6, 2], RUST);
    if (x % 5 === 2) bridge.box([x, 10, 2], [x, 10, 2], FAR_LAMP);
  }
  return bridge;
}

export function sculptHeadland(): Sculpture {
  const heightAt = (x: number, z: number): number =>
    (1 - x * x) * (1 - z * z) * (22 * clouds(3 * x + 20, z + 20, 2) - 2) - 1;
  return sculptHills(1, 40, 5, heightAt, { colour: '#24344c' });
}

export function sculptCloudBank(): Sculpture {
  const paint = { colour: '#ffffff', glow: 0.1, isTinted: true };
  return new Sculpture(1).box([-26, -2, -8], [26, 0, 8], (x, y, z) =>
    clouds(x * 0.09 + 31, z * 0.2 + 17, 2) + 0.09 * y - 0.4 * Math.hypot(x / 26, z / 8) ** 2 > 0.25
      ? paint
      : undefined,
  );
}
