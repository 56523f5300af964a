// The printed plastics over all that the ball cannot reach, and the bulbs under them.
import { ShapeUtils } from 'three';
import type { Work } from '../../../../platform/pacing';
import { itemAt } from '../../../../sim/data';
import { distance, type Point } from '../../../../sim/math';
import { beside, closed, encloses, subdivided } from '../../../../render/modelling/outlines';
import { partsOf } from '../../rules/table/build';
import { DECK_HEIGHT } from '../dimensions';
import { nut, plastic } from '../fittings';
import type { Cover } from '../layout/layout';
import { courseOf } from '../parts/wall';
import type { SceneBuilder } from '../scene-builder';
import type { Plastic, Theme } from '../../themes/theme';
import { isUnderApron } from './apron';

/** How far in from a plastic's edge each is, and how far apart they are. */
const BULBS = { inset: 11, spacing: 120 };
const NUTS = { inset: 13, spacing: 190 };
const PICTURES = { inset: 26, spacing: 170 };

export function* buildCovers(builder: SceneBuilder, theme: Theme): Work<void> {
  const { layout, lighting } = builder;
  const coloured = partsOf(builder.table, 'wall').flatMap((wall) =>
    wall.colour ? { colour: wall.colour, course: courseOf(wall) } : [],
  );
  for (const cover of layout.covers) {
    const isOnShow = (at: Point): boolean => layout.isCovered(at) && !isUnderApron(at);
    const inside = itemAt(beside(subdivided(cover.outline, 2), -2), 1);
    const area = ShapeUtils.area(cover.outline);
    const colour = coloured.find(
      ({ course }) => Math.abs(ShapeUtils.area(course)) > area && encloses(course, inside),
    )?.colour;
    const spaces: Plastic['spaces'] = placesIn(
      cover,
      PICTURES,
      (at) => isOnShow(at) && layout.roomAt(at) > 18,
    ).map((at) => ({ ...at, radius: layout.roomAt(at) }));
    plastic(builder, theme, { ...cover, use: 'cover', colour, spaces }, DECK_HEIGHT);
    const isClear = (at: Point): boolean =>
      isOnShow(at) &&
      layout.roomAt(at) > 6 &&
      spaces.every((space) => distance(at, space) > space.radius);
    for (const at of placesIn(cover, NUTS, isClear)) nut(builder, at, DECK_HEIGHT);
    for (const at of placesIn(cover, BULBS, (each) => isOnShow(each) && layout.isNearPlay(each))) {
      lighting.bulb(at);
      lighting.glare(at, DECK_HEIGHT + 1, {
        colour: builder.palette.bulb,
        radius: 12,
        strength: 1,
      });
    }
    yield;
  }
}

/** Spaced out along a cover's edges. */
function placesIn(
  { outline, holes }: Cover,
  { inset, spacing }: typeof BULBS,
  suits: (at: Point) => boolean,
): Point[] {
  const places: Point[] = [];
  for (const edge of [outline, ...holes])
    for (const at of beside(subdivided(closed(edge), 8), -inset))
      if (
        places.every((other) => distance(at, other) > spacing) &&
        suits(at) &&
        encloses(outline, at)
      )
        places.push(at);
  return places;
}
