// What the three cities are sculpted with. A building stands on its origin, and is 1.3 m wide.
import type { Vector3Tuple } from 'three';
import { hash, Sculpture, type Brush, type Paint } from '../voxels/sculpture';

/** The height of the ground that the city stands on. Its front edge is at z = 0. */
export const STREET = -2;
/** The lamp of every distant window, which dims as the city empties. */
export const CITY_LAMP = 1;
export const BRICK = 0.125;

export const WALL: Paint = { colour: '#ffffff', isTinted: true };
export const TRIM: Paint = { colour: '#a8acc0' };
export const DARK: Paint = { colour: '#28304a' };
export const WINDOW: Paint = { colour: '#ffb458', glow: 1.25 };

export function newBuilding(): Sculpture {
  return new Sculpture(BRICK, true);
}

/** Walls with rows of windows, most of them lit. `size` is the sculpture's. */
export function windowed(size: number, wall: Paint, lit: Paint, litShare = 0.75): Brush {
  return (x, y, z) => {
    const [column, row] = [Math.round((x + z) / size), Math.round(y / size)];
    const isWindow = column % 2 !== 0 && row % 3 === 1;
    return isWindow && hash(column, row, z) < litShare ? lit : wall;
  };
}

/** A block of rooms under a flat roof, from the height `from` to `to`. */
export function storeys(
  building: Sculpture,
  half: number,
  from: number,
  to: number,
  lit = WINDOW,
): Sculpture {
  const rooms: Brush = (x, y, z) => {
    const isCorner = x > half - 0.06 && Math.abs(z) > half - 0.06;
    const along = Math.round((x > half - 0.06 ? z : x) / BRICK);
    const row = Math.round((y - from) / BRICK);
    if (isCorner || along % 2 !== 0 || row % 3 === 0) return WALL;
    return hash(along, Math.floor(row / 3), to) < 0.75 ? lit : DARK;
  };
  return building
    .box([0, from, -half], [half, to, half], rooms)
    .box([0, to, -half], [half, to, half], TRIM);
}

/** A round shape that stands on `base`. `radiusAt` gets the share of its height, from 0 to 1. */
export function lathe(
  sculpture: Sculpture,
  [x, y, z]: Vector3Tuple,
  radius: number,
  height: number,
  radiusAt: (share: number) => number,
  brush: Brush,
): Sculpture {
  return sculpture.box(
    [x - radius, y, z - radius],
    [x + radius, y + height, z + radius],
    (u, v, w, old) => {
      if (Math.hypot(u - x, w - z) > radius * radiusAt(Math.max(0, (v - y) / height)) + 0.01)
        return undefined;
      return typeof brush === 'function' ? brush(u, v, w, old) : brush;
    },
  );
}

/** Outlines for `lathe`. */
export const straight = (): number => 1;
export const cone = (share: number): number => 1 - share;
export const dome = (share: number): number => Math.sqrt(Math.max(0, 1 - share * share));
