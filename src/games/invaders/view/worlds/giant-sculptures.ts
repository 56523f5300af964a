// The cloud city, which hangs from nothing over the giant's storms.
import { hash, Sculpture, type Brush, type Paint } from '../voxels/sculpture';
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
  TRIM,
  WALL,
  windowed,
} from './buildings';
import type { CityDesign } from './city';

export const CLOUD_TOPS = -26;
export const TERRACE = { back: -5.5, front: 0, halfWidth: 16 };

const GOLD: Paint = { colour: '#e8b050' };
const STONE: Paint = { colour: '#a89090' };
const HULL: Paint = { colour: '#584868' };
const TEAL: Paint = { colour: '#38a0a0' };
const LEAVES: Paint = { colour: '#489860' };
const LANTERN: Paint = { colour: '#ffc870', glow: 1.25 };
const FAR_LAMP: Paint = { colour: '#ffd090', glow: 0.55, lamp: CITY_LAMP };
const LIFT: Paint = { colour: '#50d0c8', glow: 0.55, lamp: CITY_LAMP };

const onion = (share: number): number => Math.sin(Math.PI * (0.25 + 0.75 * share)) ** 1.6;

function pavilion(roof: Paint): Sculpture {
  return lathe(
    storeys(newBuilding(), 0.625, 0, 0.75, LANTERN),
    [0, 0.875, 0],
    0.56,
    0.75,
    onion,
    roof,
  );
}

function garden(): Sculpture {
  return storeys(newBuilding(), 0.625, 0, 0.375, LANTERN)
    .box([0.375, 0.5, 0.25], [0.375, 0.75, 0.25], DARK)
    .ball([0.375, 0.875, 0.25], 0.28, LEAVES, 3)
    .box([0, 0.5, -0.5], [0.25, 1.375, -0.125], (x, y) =>
      y > 1.2 ? GOLD : x < 0.1 ? LANTERN : WALL,
    );
}

function spire(): Sculpture {
  const tower = storeys(
    storeys(newBuilding(), 0.5, 0, 1.125, LANTERN),
    0.25,
    1.125,
    1.875,
    LANTERN,
  );
  return lathe(tower, [0, 2, 0], 0.3, 0.75, cone, GOLD).box(
    [0.5, 1.125, 0.5],
    [0.5, 1.5, 0.5],
    GOLD,
  );
}

function saucer(): Sculpture {
  const tower = storeys(newBuilding(), 0.25, 0, 1.5, LANTERN);
  lathe(
    tower,
    [0, 1.375, 0],
    0.75,
    0.375,
    (share) => 0.4 + 0.6 * share,
    (x, y) => (y === 1.625 && Math.round(x / BRICK) % 3 ? LANTERN : WALL),
  );
  return lathe(tower, [0, 1.875, 0], 0.55, 0.4, dome, TEAL);
}

function minaret(): Sculpture {
  return lathe(
    storeys(newBuilding(), 0.375, 0, 1.5, LANTERN),
    [0, 1.625, 0],
    0.5,
    0.875,
    onion,
    GOLD,
  );
}

export const CLOUD_CITY: CityDesign = {
  front: [() => pavilion(GOLD), garden, () => pavilion(TEAL)],
  back: [spire, saucer, minaret],
  colours: ['#d8c0b0', '#c89090', '#b0a0c8', '#c8a878'],
  hasAir: true,
};

/** The platform under two districts. Its top is at y = 0. */
export function sculptTerrace(): Sculpture {
  const { back } = TERRACE;
  const terrace = new Sculpture(0.25, true)
    .box([0, -0.75, back], [2.75, -0.25, 0], (_x, y, z) => (z < 0 ? STONE : y > -0.3 ? GOLD : DARK))
    .box([0, -0.75, 0], [0, 0, 0.25], TRIM)
    .box([3, -0.5, -3], [3, -0.25, -1], GOLD);
  for (let step = 1; step <= 4; step++) {
    const [half, y] = [3 - 0.5 * step, -0.5 - 0.5 * step];
    terrace.box([0, y, back / 2 - half], [half, y + 0.25, back / 2 + half], (_x, v) =>
      v === y && step === 2 ? GOLD : HULL,
    );
  }
  return terrace
    .box([0, -3, -3.25], [0.5, -2.75, -2.25], LIFT)
    .box([0, -5, -2.75], [0, -3.25, -2.75], GOLD);
}

/** A whole town on one dish, for the distance. */
export function sculptCitadel(): Sculpture {
  const citadel = new Sculpture(0.5);
  lathe(
    citadel,
    [0, -9, 0],
    7.2,
    9,
    (share) => 0.06 + 0.94 * share ** 3,
    (_x, y) => (y === -4 || y === -6 ? LIFT : y === -0.5 ? GOLD : HULL),
  );
  for (let index = 0; index < 9; index++) {
    const reach = index ? 2.6 + 2.2 * (index % 2) : 0;
    const [x, z] = [
      Math.round(reach * Math.cos(index * 0.8)),
      Math.round(reach * Math.sin(index * 0.8)),
    ];
    const height = Math.round(10 - 1.6 * reach + 2 * hash(index));
    citadel.box([x - 0.5, 0, z - 0.5], [x + 0.5, height, z + 0.5], windowed(0.5, STONE, FAR_LAMP));
    lathe(citadel, [x, height, z], 1.1, 2.5, onion, index % 3 ? GOLD : TEAL);
  }
  return lathe(citadel, [0, 7, 0], 2.1, 0, straight, GOLD);
}

/** It flies toward x. */
export function sculptAirship(): Sculpture {
  return new Sculpture(0.5)
    .ball([0, 0, 0], [6.2, 2.1, 2.1], (x) => (Math.abs(Math.abs(x) - 2.5) < 0.3 ? TEAL : STONE))
    .box(
      [-7, -2.5, 0],
      [-4, 2.5, 0],
      (x, y, _z, old) => old ?? (Math.abs(y) < -2.5 - 0.8 * x ? GOLD : undefined),
    )
    .box([-1.5, -3, -0.5], [2, -2, 0.5], (x, y) => (y === -2.5 && x % 1 ? FAR_LAMP : HULL));
}

/** A heap of cloud on y = 0, in bands of colour by height. */
export function sculptThunderhead(): Sculpture {
  // Light scatters through a cloud, so it has a little of its own.
  const bands = ['#482848', '#583050', '#6c3c58', '#885060', '#a06868'].map((colour) => ({
    colour,
    glow: 0.3,
  }));
  const cloud = new Sculpture(1);
  const brush: Brush = (_x, y) => (y < 0 ? undefined : bands[Math.min(4, Math.floor(y / 3))]);
  for (let index = 0; index < 19; index++) {
    const x = 2.8 * (index - 9);
    const rise = (1 - Math.abs(x) / 26) ** 1.5;
    const radius = 2.4 + 3.2 * rise + hash(index);
    for (let y = 15 * rise * hash(index, 5); y > -radius; y -= radius)
      cloud.ball(
        [x, y, 8 * hash(index, 4) - 4 - 0.3 * y],
        [1.3 * radius, 0.85 * radius, radius],
        brush,
      );
  }
  return cloud;
}
