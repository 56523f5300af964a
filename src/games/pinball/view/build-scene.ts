// Builds all that stands on a table, from its file and its theme.
import type { Work } from '../../../platform/pacing';
import type { Point } from '../../../sim/math';
import { points, subdivided } from '../../../render/modelling/outlines';
import type { Quality } from '../../../render/pipeline/quality';
import type { BuiltTable } from '../rules/table/build';
import { PLUNGER } from '../rules/table/cabinet';
import { toPlan } from '../rules/table/units';
import { buildCovers } from './cabinet/covers';
import { furnish } from './furnish';
import { Layout } from './layout/layout';
import { buildPart, footprintsOf, PART_VIEWS, viewOf } from './parts';
import { SceneBuilder } from './scene-builder';
import type { Theme } from '../themes/theme';

/** In steps of a lane's course. A shorter one is only a gap. */
const SHORTEST_LANE = 5;
/** A lane has a bulb at each of this many steps. */
const STEPS_PER_BULB = 9;

export function surveyTable(table: BuiltTable): Work<Layout> {
  const drops = [...table.saucers, ...table.ramps.map(({ path }) => path.at(-1) as Point)].map(
    toPlan,
  );
  // Above the drain too, so that a table whose plunger is walled in is not covered whole.
  const sources = [...points(PLUNGER.x, PLUNGER.tipY, 0, 60), ...drops];
  return Layout.survey(
    table.parts.flatMap((part) => footprintsOf(table, part)),
    sources,
  );
}

export function* buildScene(
  quality: Quality,
  table: BuiltTable,
  theme: Theme,
  Builder = SceneBuilder,
): Work<SceneBuilder> {
  yield;
  const builder = new Builder(quality, table, yield* surveyTable(table), theme.materials);
  const parts = yield* furnish(builder, theme);
  yield theme.paintPlayfield(builder, parts);
  yield* buildCovers(builder, theme);
  yield* paintLanes(builder, theme);
  for (const build of theme.cabinet) yield build(builder, theme);
  for (const kind of Object.keys(PART_VIEWS))
    for (const part of parts) if (part.kind === kind) yield buildPart(builder, part, theme);
  return builder;
}

function* paintLanes(builder: SceneBuilder, theme: Theme): Work<void> {
  const { table, layout, playfield, lighting } = builder;
  for (const { at, heading, use } of table.parts.flatMap(
    (part) => viewOf(part).lanes?.(part) ?? [],
  )) {
    const follow = (way: number): Point[] => layout.followLane(at, way, use === 'orbit');
    const middle = [...follow(heading + Math.PI).reverse(), ...follow(heading).slice(1)];
    const course = middle.map(({ x, y }) => ({ x, y, radius: layout.clearanceAt({ x, y }) }));
    if (course.length < SHORTEST_LANE) continue;
    yield theme.paintLane(playfield, { course, use });
    // The plastics beside the other lanes light them.
    if (use !== 'inlane' && use !== 'outlane') continue;
    for (const [step, place] of course.entries())
      if (step % STEPS_PER_BULB === 4) lighting.bulb(place, 0.1);
  }
  const course = subdivided(points(PLUNGER.x, -40, PLUNGER.x, PLUNGER.laneTopY + 40), 10).map(
    (at) => ({ ...at, radius: 17 }),
  );
  theme.paintLane(playfield, { course, use: 'plunger' });
}
