// What an athlete is modelled with.
import { CatmullRomCurve3, TorusGeometry, TubeGeometry, Vector3, type BufferGeometry } from 'three';
import type { Finish } from '../../../../render/modelling/mesh-batch';
import { ORIGIN, star } from '../../../../render/modelling/outlines';
import { reshape, slab, upright } from '../../../../render/modelling/solids';
import { lerp } from '../../../../sim/math';

/** Fixes a part to one joint. A plain colour is cloth or skin. */
export type Add = (
  geometry: BufferGeometry,
  finish: string | Finish,
  x?: number,
  y?: number,
  z?: number,
) => void;

/** Each adds to its joint. The head's origin is its centre, and the torso's is the hips. */
export interface Joints {
  head: Add;
  tail: Add;
  torso: Add;
  cape: Add;
}

export const SIDES = [1, -1];
export const WHITE = '#fffaf0';
export const BLACK = '#221c30';
/** A finish's `lamp` tells the shader which parts these are. */
export const ROLES = { SHOE: 1, FACE: 2 };

export function glossy(colour: string): Finish {
  return { colour, roughness: 0.2 };
}

export function metal(colour: string): Finish {
  return { colour, roughness: 0.1, metalness: 1 };
}

export function hoop(radius: number, thickness: number): BufferGeometry {
  return new TorusGeometry(radius, thickness, 6, radius > 0.3 ? 20 : 12);
}

/** A star that faces forward. */
export function badge(radius: number): BufferGeometry {
  return upright(slab(star(ORIGIN, radius, radius * 0.5, 5), -0.03, 0.03));
}

/** A horn, a lock of hair or a tail: a tube through x, y, z triples that swells and comes to a point. */
export function taper(radius: number, path: number[], belly = 0): BufferGeometry {
  const [steps, sides] = [path.length > 6 ? 8 : 4, 7];
  const curve = new CatmullRomCurve3(
    Array.from({ length: path.length / 3 }, (_, at) => new Vector3().fromArray(path, 3 * at)),
  );
  return reshape(new TubeGeometry(curve, steps, 1, sides), (point, index) => {
    const share = Math.floor(index / (sides + 1)) / steps;
    const centre = curve.getPointAt(share);
    const width = lerp(1 - share ** 1.6, Math.sin(Math.PI * (0.12 + 0.88 * share) ** 0.8), belly);
    point
      .sub(centre)
      .multiplyScalar(radius * width)
      .add(centre);
  });
}
