// The moon base, and the plain that it stands on.
import { clouds } from '../../../../render/modelling/noise';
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
  STREET,
  TRIM,
  WALL,
  WINDOW,
} from './buildings';
import type { CityDesign } from './city';
import { sculptHills } from './scenery';

export const PLAIN = -2.9;
export const DECK = { back: -6, front: 0, halfWidth: 24 };

const DUST: Paint = { colour: '#6c7084' };
const METAL: Paint = { colour: '#58647c' };
const ORANGE: Paint = { colour: '#d87030' };
const PANEL: Paint = { colour: '#2848b0', glow: 0.08 };
const GARDEN: Paint = { colour: '#78d8a0', glow: 0.5 };
const PORTHOLE: Paint = { colour: '#ffd898', glow: 1.15 };
const FAR_LAMP: Paint = { colour: '#ffd8a0', glow: 0.45, lamp: CITY_LAMP };
const FAR_GLASS: Paint = { colour: '#40a0a8', glow: 0.14, lamp: CITY_LAMP };

/** Panes between ribs, every `pitch` voxels. */
function glazed(size: number, pitch: number, glass: Paint): Brush {
  return (x, y) => (Math.round(x / size) % pitch && Math.round(y / size) % pitch ? glass : TRIM);
}

function greenhouse(): Sculpture {
  const base = lathe(newBuilding(), [0, 0, 0], 0.68, 0.25, straight, WALL);
  return lathe(base, [0, 0.375, 0], 0.68, 0.7, dome, glazed(BRICK, 3, GARDEN)).box(
    [0, 0, 0.625],
    [0.125, 0.25, 0.75],
    (x, y) => (x < 0.1 && y < 0.2 ? PORTHOLE : ORANGE),
  );
}

/** Round modules, stacked end on. */
function habitat(levels: number): Sculpture {
  const building = newBuilding();
  for (let level = 0; level < levels; level++) {
    const middle = 0.375 + 0.625 * level;
    building.ball(
      [0, middle, 0],
      [0.68, 0.33, 0.55],
      (x, y) => {
        if (x > 0.45 && x < 0.55) return ORANGE;
        return Math.abs(y - middle) < 0.1 && x < 0.45 && Math.round(x / BRICK) % 2
          ? PORTHOLE
          : WALL;
      },
      5,
    );
  }
  return building
    .box([0.375, 0, 0.25], [0.375, 0.125, 0.375], DARK)
    .box([0, 0.625 * levels, 0], [0, 0.625 * levels + 0.375, 0], TRIM);
}

function controlTower(): Sculpture {
  const tower = storeys(newBuilding(), 0.5, 0, 0.75, PORTHOLE).box(
    [0, 0.75, -0.125],
    [0.125, 1.625, 0.125],
    WALL,
  );
  lathe(
    tower,
    [0, 1.625, 0],
    0.68,
    0.5,
    (share) => 0.7 + 0.3 * Math.sin(3 * share),
    (_x, y) => (y === 1.875 ? WINDOW : WALL),
  );
  return tower.box([0, 2.125, 0], [0, 2.625, 0], ORANGE);
}

function solarMast(): Sculpture {
  return storeys(newBuilding(), 0.5, 0, 1.5, PORTHOLE)
    .box([0.125, 1.75, 0], [0.625, 2.375, 0], (_x, y) => (y === 2 ? TRIM : PANEL))
    .box([0, 1.5, 0], [0, 2.5, 0], TRIM);
}

export const BASE: CityDesign = {
  front: [greenhouse, () => habitat(2), () => habitat(1)],
  back: [controlTower, solarMast, () => habitat(3)],
  colours: ['#c8d0e4', '#a0acc8', '#d0c4b0', '#8098c0'],
  hasAir: false,
};

export function sculptDeck(): Sculpture {
  const top = STREET - 0.25;
  const { halfWidth, back } = DECK;
  const deck = new Sculpture(0.25, true)
    .box([0, PLAIN, back], [halfWidth, top, -0.25], METAL)
    .box([0, PLAIN, 0], [halfWidth, top, 0], DARK)
    .box([0, top + 0.25, -0.25], [halfWidth, top + 0.25, 0], (x) =>
      x % 3 < 0.3 || x % 3 > 2.7 ? ORANGE : METAL,
    )
    .box([0, STREET, -4.75], [16, STREET + 0.25, -4.5], TRIM);
  for (let x = 0; x <= halfWidth; x += 3) deck.box([x, PLAIN, 0], [x, top, 0.25], TRIM);
  for (const [x, z] of [
    [17.5, -4],
    [20.5, -3.5],
  ] as const)
    deck
      .ball([x, -0.75, z], 1.15, (_x, y) => (y === -0.75 ? ORANGE : METAL), 2.2)
      .box([x - 0.75, top, z - 0.5], [x + 0.75, -1.5, z + 0.5], DARK);
  return deck;
}

export function sculptCrater(): Sculpture {
  const floor = { colour: '#343848' };
  const heightAt = (x: number, z: number): number => {
    const reach = Math.hypot(x, z);
    return (
      Math.min(2.2 * (1 - reach) * 4 - 0.6, Math.max(0, (reach - 0.5) * 14)) *
      (0.7 + 0.6 * clouds(2 * x + 9, 2 * z + 9, 1))
    );
  };
  return sculptHills(1, 13, 13, heightAt, (x, y, z) =>
    y === 0 && Math.hypot(x, z) < 8 ? floor : DUST,
  );
}

export function sculptMountains(): Sculpture {
  const heightAt = (x: number, z: number): number => {
    const ridges = 1 - Math.abs(2 * clouds(4 * x + 5, z + 9, 2) - 1) * 2.4;
    return (1 - x ** 4) * (1 - Math.abs(z)) * (3 + 9 * ridges) - 1;
  };
  return sculptHills(1, 40, 6, heightAt, DUST);
}

export function sculptBoulder(): Sculpture {
  return sculptHills(
    0.25,
    0.75,
    0.5,
    (x, z) => 0.7 - 0.6 * Math.hypot(x, z) - 0.3 * hash(x, z),
    DUST,
  );
}

export function sculptBiodome(): Sculpture {
  const biodome = new Sculpture(1, true).box([0, 0, -2], [17, 2, 1], (x, y) =>
    y === 1 && x % 2 ? FAR_LAMP : METAL,
  );
  lathe(biodome, [0, 0, 0], 11.4, 1, straight, METAL);
  return lathe(biodome, [0, 2, 0], 10.4, 9, dome, glazed(1, 4, FAR_GLASS)).box(
    [0, 11, 0],
    [0, 15, 0],
    (_x, y) => (y > 14 ? FAR_LAMP : METAL),
  );
}

/** The mass driver's track runs along x, and curves up to its muzzle. */
export const TRACK = { length: 96, heightAt: (x: number): number => 3 + 0.0034 * x * x };

export function sculptMassDriver(): Sculpture {
  const driver = new Sculpture(1).box([-10, 0, -4], [2, 7, 4], (x, y) =>
    y === 5 && x % 2 ? FAR_LAMP : METAL,
  );
  for (let x = 0; x <= TRACK.length; x++) {
    const y = Math.round(TRACK.heightAt(x));
    driver.box([x, y - 1, 0], [x, y, 0], TRIM);
    if (x % 8 === 0)
      driver.box([x, y - 2, -2], [x, y + 3, 2], (_x, v, z) =>
        Math.abs(z) < 2 && v > y && v < y + 3 ? undefined : v > y + 2 ? FAR_LAMP : ORANGE,
      );
    if (x % 16 === 0) driver.box([x - 1, 0, 0], [x, y - 2, 0], METAL);
  }
  return driver;
}

export function sculptRocket(): Sculpture {
  const rocket = new Sculpture(0.5).box([-5, 0, -4], [6, 1, 4], METAL);
  lathe(
    rocket,
    [0, 2.5, 0],
    1.7,
    17,
    (share) => Math.min(1, 3.6 * (1 - share)),
    (_x, y) => (y > 16 || Math.abs(y - 10) < 0.6 ? ORANGE : TRIM),
  );
  for (const x of [-2, 2])
    lathe(rocket, [x, 1.5, 0], 0.8, 7, (share) => Math.min(1, 4 * cone(share)), ORANGE);
  return rocket
    .box([4, 1, -0.5], [5, 17, 0.5], (x, y) =>
      y % 4 === 1 && x === 4.5 ? FAR_LAMP : x === 4.5 && y % 1 ? undefined : METAL,
    )
    .box([1.5, 14, 0], [4, 14, 0], METAL);
}

/** It drives toward x. */
export function sculptRover(): Sculpture {
  const rover = new Sculpture(0.2)
    .box([-1, 0.4, -0.4], [1, 0.6, 0.4], ORANGE)
    .box([0, 0.8, -0.4], [0.8, 1.2, 0.4], (x, y) =>
      x > 0.3 && y > 0.9 && y < 1.1 ? FAR_LAMP : TRIM,
    )
    .box([-0.8, 0.8, 0], [-0.8, 1.8, 0], TRIM);
  for (const x of [-0.8, 0, 0.8])
    rover.box([x - 0.2, 0, -0.6], [x + 0.2, 0.4, 0.6], (u, y) =>
      u === x && y > 0.1 && y < 0.3 ? TRIM : DARK,
    );
  return rover;
}
