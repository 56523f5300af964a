import { polar } from '../../../../render/modelling/outlines';
import { TAU, type Point } from '../../../../sim/math';

/** A gear's outline. `radius` reaches the tips of its teeth. */
export function cog(centre: Point, radius: number, teeth = Math.round(radius * 7)): Point[] {
  const root = radius * (1 - 1.9 / teeth);
  return Array.from({ length: 4 * teeth }, (_, corner) =>
    polar(centre, corner & 2 ? root : radius, (corner * TAU) / (4 * teeth)),
  );
}
