// The paints and shapes that every boss uses. All of them face +z.
import type { Vector3Tuple } from 'three';
import { Sculpture, type Paint } from '../voxels/sculpture';

export const VOXEL = 0.22;

export const STEEL: Paint = { colour: '#3c3c58' };
export const BLACK: Paint = { colour: '#0a0414' };
export const BONE: Paint = { colour: '#fff0d4' };
/** Nothing else on a boss glows amber. */
const WEAK: Paint = { colour: '#ff6c04', glow: 1.35 };
const HOT: Paint = { colour: '#ffb820', glow: 2.2 };

/** A boss seen from the front, for the picker: sculptures from back to front, each with its place. */
export type Portrait = [
  sculpture: Sculpture,
  x: number,
  y: number,
  flipX?: number,
  flipY?: number,
][];

/** Its radius is 1. */
export function sculptCore(): Sculpture {
  return new Sculpture(VOXEL, true).ball([0, 0, 0], 1.04, (x, y) =>
    Math.hypot(x, y) < 0.5 ? HOT : WEAK,
  );
}

/** Cuts a rimmed hole for the core of a part of that radius, which is at the origin. */
export function cutSocket(housing: Sculpture, radius: number, rim: Paint): Sculpture {
  const corner = (sign: number, z: number): Vector3Tuple => [sign * radius, sign * radius, z];
  return housing.box(corner(-1, 0.2), corner(1, 2), (x, y, z) => {
    const reach = Math.hypot(x, y) / radius;
    if (reach < 0.7) return z < 0.3 ? BLACK : null;
    return reach < 0.9 && z < 0.85 * radius ? rim : undefined;
  });
}

/** From 0 to 1 and round again, `count` times in a turn about the z axis. */
export function sector(x: number, y: number, count: number): number {
  return ((Math.atan2(y, x) / (2 * Math.PI) + 1) * count) % 1;
}
