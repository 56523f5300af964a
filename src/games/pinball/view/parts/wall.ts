import type { Point } from '../../../../sim/math';
import { closed } from '../../../../render/modelling/outlines';
import type { PartOf } from '../../rules/table/build';
import { WALL_RADIUS } from '../../rules/table/cabinet';
import { outlineOf, pointsOf } from '../../rules/table/outline';
import { layeredRail, PLYWOOD, rail, RAIL_HEIGHT } from '../fittings';
import type { PartView } from './part-view';

export function courseOf(wall: PartOf<'wall'>, spacing = 8): Point[] {
  const outline = outlineOf(wall);
  const course = pointsOf(outline, spacing);
  return outline.closed ? closed(course) : course;
}

export const WALL: PartView<'wall'> = {
  footprints: (wall) => [{ role: 'barrier', line: courseOf(wall, 12), radius: WALL_RADIUS }],
  build(builder, wall) {
    const { finishes } = builder;
    const course = courseOf(wall, 8 * builder.coarseness);
    // A closed wall's colour goes on the plastic that it holds.
    const colour = outlineOf(wall).closed ? undefined : wall.colour;
    // A little proud, so that it shows where it lines a steel wall.
    if (wall.material === 'felt')
      rail(builder, course, finishes.felt, RAIL_HEIGHT - 3, WALL_RADIUS + 0.4);
    else if (wall.material === 'wood') layeredRail(builder, course, PLYWOOD);
    else rail(builder, course, colour ? { colour, roughness: 0.1, glow: 0.7 } : finishes.steel);
  },
};
