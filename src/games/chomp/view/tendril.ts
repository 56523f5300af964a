import { CatmullRomCurve3, TubeGeometry, Vector3, type BufferGeometry } from 'three';
import { reshape } from '../../../render/modelling/solids';

const STEPS = 12;
const SIDES = 8;

/** A bent tube through points given as x, y, z, x, y, z…, whose radius is `girth` of 0 to 1 along it. */
export function tendril(
  numbers: readonly number[],
  girth: (along: number) => number,
  side = 1,
): BufferGeometry {
  const path = Array.from({ length: numbers.length / 3 }, (_, index) =>
    new Vector3().fromArray(numbers, 3 * index).multiply({ x: side, y: 1, z: 1 }),
  );
  const curve = new CatmullRomCurve3(path);
  return reshape(new TubeGeometry(curve, STEPS, 1, SIDES), (point, vertex) => {
    const along = Math.floor(vertex / (SIDES + 1)) / STEPS;
    point.lerp(curve.getPointAt(along), 1 - girth(along));
  });
}

export function taper(radius: number): (along: number) => number {
  return (along) => radius * (1 - along) ** 0.75;
}
