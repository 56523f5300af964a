// Simple solids with z up.
import { BoxGeometry, CapsuleGeometry, SphereGeometry, type BufferGeometry } from 'three';
import { TAU } from '../../sim/math';
import { ORIGIN, roundedBox } from './outlines';
import { around } from './canvas-painter';
import { slab } from './solids';

/** Stands on z = 0. */
export function block(width: number, depth: number, height: number): BufferGeometry {
  return new BoxGeometry(width, depth, height).translate(0, 0, height / 2);
}

/** The same, with soft corners. */
export function roundedBlock(
  width: number,
  depth: number,
  height: number,
  rounding: number,
): BufferGeometry {
  return slab(roundedBox(around(ORIGIN, width, depth), rounding * 1.2), 0, height, rounding);
}

export function ellipsoid(x: number, y = x, z = x, sides = 14): BufferGeometry {
  return new SphereGeometry(1, sides, Math.ceil(sides * 0.7)).rotateX(TAU / 4).scale(x, y, z);
}

/** The top of a sphere, down to `share` of the way to its bottom. */
export function cap(radius: number, share: number, sides = 14): BufferGeometry {
  return new SphereGeometry(
    radius,
    sides,
    Math.ceil(sides * 0.4),
    0,
    TAU,
    0,
    Math.PI * share,
  ).rotateX(TAU / 4);
}

/** A capsule that hangs down from the origin. */
export function limb(radius: number, length: number): BufferGeometry {
  return new CapsuleGeometry(radius, length, 3, 10).rotateX(TAU / 4).translate(0, 0, -length / 2);
}
