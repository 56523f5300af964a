import type { BufferGeometry } from 'three';
import type { Point } from '../../../../sim/math';
import { closed, subdivided, wrap } from '../../../../render/modelling/outlines';
import { raised, wire } from '../../../../render/modelling/solids';
import { BAND_RADIUS } from '../../rules/table/cabinet';
import type { Pair } from '../../rules/table/fields';
import { outlineOf } from '../../rules/table/outline';
import { nut, post } from '../fittings';
import type { SceneBuilder } from '../scene-builder';
import type { PartView } from './part-view';

export const BAND = { thickness: 2.8, height: 11 };
const POST_HEIGHT = 21;

/** The circles that a band is stretched around. */
export function postsOf(part: { points: readonly Pair[] }): (Point & { radius: number })[] {
  return outlineOf(part).corners.map(({ x, y }) => ({ x, y, radius: BAND_RADIUS }));
}

export function band({ coarseness }: SceneBuilder, line: readonly Point[]): BufferGeometry {
  const course = subdivided(line, 5 * coarseness);
  return wire(raised(course, BAND.height), BAND.thickness, course.length);
}

export const RUBBER: PartView<'rubber'> = {
  footprints: (part) => [{ role: 'barrier', line: closed(postsOf(part)), radius: BAND_RADIUS }],
  build(builder, part) {
    const posts = postsOf(part);
    for (const [index, at] of posts.entries()) {
      post(builder, at, builder.colourOf(part), POST_HEIGHT);
      nut(builder, at, POST_HEIGHT);
      // One band for each side, since the posts may stand in any order.
      const next = posts[index + 1] ?? (posts.length > 2 && posts[0]);
      if (next)
        builder.fixtures.add(
          band(builder, closed(wrap([at, next], -BAND.thickness))),
          builder.finishes.rubber,
        );
    }
  },
};
