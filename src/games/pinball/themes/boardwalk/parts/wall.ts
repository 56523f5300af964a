// The cabinet's own walls are wood, and steel guides are enamelled. A bead runs along the top:
// ivory round an island, and otherwise chrome.
import { subdivided } from '../../../../../render/modelling/outlines';
import { raised, wire } from '../../../../../render/modelling/solids';
import type { PartOf } from '../../../rules/table/build';
import { rail, RAIL_HEIGHT, woodenRail } from '../../../view/fittings';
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
  if (wall.material === 'wood' || wall.isFixed) woodenRail(builder, course);
  else {
    rail(builder, course, enamel(colour ?? TEAL, colour ? 0.5 : 0.1), RAIL_HEIGHT - 2);
    rail(builder, course, colour ? enamel(colour, 0.9) : IVORY, RAIL_HEIGHT + 1, 2.7);
  }
  if (colour && wall.material !== 'wood') return;
  const [bead, thickness] = wall.closed && !wall.isFixed ? [{ ...IVORY, glow: 0.25 }, 2.4] : [finishes.wire, 1.7];
  const runs: Point[][] = [[]];
  for (const at of subdivided(course, 10 * coarseness))
    if (layout.hidesWall(at)) runs.push([]);
    else runs.at(-1)?.push(at);
  for (const run of runs)
    if (run.length > 2)
      fixtures.add(wire(raised(run, RAIL_HEIGHT + 2), thickness, run.length), bead);
}
