// The cabinet's own walls are wood, and steel guides are enamelled. A bead runs along the top:
// ivory round an island, and otherwise chrome.
import { subdivided } from '../../../../../render/modelling/outlines';
import { raised, wire } from '../../../../../render/modelling/solids';
import type { PartOf } from '../../../rules/table/build';
import { layeredRail, PLYWOOD, RAIL_HEIGHT } from '../../../view/fittings';
import { courseOf, WALL } from '../../../view/parts/wall';
import type { SceneBuilder } from '../../../view/scene-builder';
import type { Theme } from '../../theme';
import { enamel, IVORY, TEAL } from '../palette';
import type { Point } from '../../../../../sim/math';

export function buildWall(builder: SceneBuilder, wall: PartOf<'wall'>, theme: Theme): void {
  if (wall.material === 'felt') return WALL.build?.(builder, wall, theme);
  const { layout, fixtures, finishes, coarseness } = builder;
  const course = courseOf(wall, 8 * coarseness);
  const colour = wall.closed ? undefined : wall.colour;
  const paint = enamel(colour ?? TEAL, colour ? 0.7 : 0.2);
  const isWooden = wall.material === 'wood' || wall.isFixed;
  layeredRail(builder, course, isWooden ? PLYWOOD : colour ? [paint] : [IVORY, paint, paint]);
  if (colour && !isWooden) return;
  const [bead, thickness] =
    wall.closed && !wall.isFixed ? [{ ...IVORY, glow: 0.25 }, 2.4] : [finishes.wire, 1.7];
  const runs: Point[][] = [[]];
  for (const at of subdivided(course, 10 * coarseness))
    if (layout.hidesWall(at)) runs.push([]);
    else runs.at(-1)?.push(at);
  for (const run of runs)
    if (run.length > 2)
      fixtures.add(wire(raised(run, RAIL_HEIGHT + 1.5), thickness, run.length), bead);
}
