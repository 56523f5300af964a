// A guide is a copper pipe on an iron fence. What a closed wall holds is a furnace, built of firebrick.
import { itemAt } from '../../../../../sim/data';
import { block } from '../../../../../render/modelling/shapes';
import { subdivided } from '../../../../../render/modelling/outlines';
import { lathe, raised } from '../../../../../render/modelling/solids';
import type { PartOf } from '../../../rules/table/build';
import { WALL_RADIUS } from '../../../rules/table/cabinet';
import { outlineOf } from '../../../rules/table/outline';
import { DECK_HEIGHT } from '../../../view/dimensions';
import { rail, RAIL_HEIGHT } from '../../../view/fittings';
import { courseOf } from '../../../view/parts/wall';
import type { SceneBuilder } from '../../../view/scene-builder';
import { spacedAlong } from '../art/metalwork';
import { pipe } from '../hardware';
import { BRASS, IRON, SOOT } from '../palette';

const PIPE_RADIUS = 4.2;
const BRICK = { length: 17, height: 7, colours: ['#7c3820', '#5a2c1c', '#8c4424'] };

export function buildWall(builder: SceneBuilder, wall: PartOf<'wall'>): void {
  const { fixtures, layout, coarseness } = builder;
  const course = courseOf(wall, 8 * coarseness);
  if (wall.material === 'felt')
    return rail(builder, course, builder.finishes.felt, RAIL_HEIGHT - 3, WALL_RADIUS + 0.4);
  if (wall.isFixed)
    return rail(builder, course, outlineOf(wall).closed ? IRON : builder.finishes.steel);
  if (outlineOf(wall).closed) return buildBrickwork(builder, wall);
  rail(builder, course, wall.colour ? { ...IRON, colour: wall.colour } : SOOT, DECK_HEIGHT);
  // One pipe for each stretch that is not under a plastic or a ramp.
  const stretches = [raised([], 0)];
  for (const at of raised(subdivided(course, 9 * coarseness), RAIL_HEIGHT))
    if (layout.hidesWall(at)) stretches.push([]);
    else stretches.at(-1)?.push(at);
  for (const stretch of stretches.filter(({ length }) => length > 1)) {
    pipe(fixtures, stretch, PIPE_RADIUS, 54 * coarseness);
    for (const end of [0, -1].flatMap((place) => stretch.at(place) ?? []))
      fixtures.add(lathe([3, -5, 4.9, -2, 4.9, 2, 3, 4.6, 0, 5.2], 10), BRASS, end, end.height);
  }
}

function buildBrickwork(builder: SceneBuilder, wall: PartOf<'wall'>): void {
  const { fixtures, layout, coarseness } = builder;
  const course = courseOf(wall, 8 * coarseness);
  rail(builder, course, SOOT, DECK_HEIGHT, WALL_RADIUS - 0.6);
  rail(builder, course, BRASS, RAIL_HEIGHT + 1, WALL_RADIUS - 1.2);
  if (coarseness > 1) return;
  // Every other one lies in the upper row, so that the joints are staggered.
  for (const [count, at] of spacedAlong(course, BRICK.length / 2).entries()) {
    if (layout.hidesWall(at)) continue;
    const brick = block(BRICK.length - 1.6, 2 * WALL_RADIUS, BRICK.height).rotateZ(at.heading);
    fixtures.add(
      brick,
      { colour: itemAt(BRICK.colours, count % 3), roughness: 0.8 },
      at,
      0.6 + (count % 2) * (BRICK.height + 1.2),
    );
  }
}
