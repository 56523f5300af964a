// The rails around the table, and the plastics that cover the space outside them.
import { itemAt } from '../../../sim/data';
import { TAU } from '../../../sim/math';
import { mirrored, points } from '../../../render/modelling/outlines';
import { slab, wire } from '../../../render/modelling/solids';
import * as layout from '../rules/table/layout';
import { pointsOf } from '../rules/table/outline';
import { middleOf } from '../rules/table/units';
import { BACK_Y, INNER_HALF_WIDTH } from './dimensions';
import { nut, plastic, PLASTIC_THICKNESS, post, rail, rubberRing } from './fittings';
import { CHROME, CYAN, INK, NAVY, ORANGE, PINK, sideColour, VIOLET, YELLOW } from './palette';
import { chevron } from './playfield';
import type { SceneBuilder } from './scene-builder';

const SURROUND_TOP = 20;
const SURROUND_HEIGHT = SURROUND_TOP - PLASTIC_THICKNESS;
// prettier-ignore
const SURROUND_NUTS = points(
  -285, 178,  -285, 360,  -226, 386,  -280, 985,  280, 985,  -130, 985,  130, 985,
);

export function buildWalls(builder: SceneBuilder): void {
  buildSurround(builder);
  buildLaneWall(builder);
  for (const [index, guide] of layout.INLANE_GUIDES.entries()) {
    const colour = sideColour(itemAt(layout.SIDES, index));
    const course = pointsOf(guide, 6);
    const lamp = builder.lighting.lamp((moment) => 2.5 * moment.flash('inlane', 0.7, index));
    rail(builder, course, 15);
    for (const at of mirrored(
      points(202, 310, 200, 250, 165, 195, 115, 160),
      itemAt(layout.SIDES, index),
    )) {
      builder.lighting.pool(at, { colour, radius: 62, strength: 2, lamp });
    }
  }
  for (const each of layout.POSTS) {
    post(builder, each, ORANGE, 20, each.radius - 0.5);
    rubberRing(builder, each, each.radius);
    nut(builder, each, 20);
  }
  for (const guide of layout.LANE_GUIDES) {
    const course = pointsOf(guide, 6);
    rail(builder, course, 17, { colour: '#ff4020', glow: 1.6 }, { colour: '#ff3020', glow: 0.5 });
    for (const end of course) nut(builder, end, 17);
    builder.lighting.pool(itemAt(course, 0), { colour: '#ff6030', radius: 70, strength: 3 });
  }
  for (const lane of [...layout.ROLLOVERS, ...layout.INLANES, ...layout.OUTLANES])
    rolloverWire(builder, lane);
}

function buildSurround(builder: SceneBuilder): void {
  const { prints, art } = builder;
  const wall = pointsOf(layout.OUTER_WALL, 12);
  const edge = INNER_HALF_WIDTH;
  const outline = [...wall, ...points(edge, 20, edge, BACK_Y, -edge, BACK_Y, -edge, 150)];
  rail(builder, wall, SURROUND_TOP - 1);
  plastic(builder, {
    outline,
    height: SURROUND_HEIGHT,
    border: VIOLET,
    paint: () => {
      art.stars(prints, 900);
      prints.glow({ x: -255, y: 410 }, 90, CYAN, 0.7);
      art.planet(prints, { x: -257, y: 408 }, 19, art.ice);
      const lettering = {
        colour: ['#ffffff', YELLOW],
        outlines: [[INK, 0.3]],
        angle: TAU / 4,
      } as const;
      prints.text('DEEP SPACE', { x: -271, y: 268 }, 21, lettering);
      for (let y = 470; y < 520; y += 17) chevron(prints, { x: -275, y }, ORANGE, 7);
    },
  });
  for (const at of SURROUND_NUTS) nut(builder, at, SURROUND_TOP);
}

function buildLaneWall(builder: SceneBuilder): void {
  const outline = pointsOf(layout.LANE_WALL, 10);
  const face = outline.slice(0, -2);
  const bulge = face.filter(({ y }) => y > 360 && y < 700);
  rail(builder, face, SURROUND_HEIGHT);
  rail(builder, outline.slice(-2), SURROUND_HEIGHT);
  builder.fixtures.add(slab(outline, 0, SURROUND_HEIGHT - 4), NAVY);
  plastic(builder, {
    outline: bulge,
    height: SURROUND_HEIGHT - 3,
    border: YELLOW,
    paint: () => builder.prints.glow({ x: 232, y: 400 }, 70, PINK),
  });
}

function rolloverWire(builder: SceneBuilder, lane: layout.Line): void {
  const at = middleOf(lane);
  const heights = [-1, 3, 4.5, 3, -1];
  const arch = heights.map((height, index) => ({ x: 0, y: (index - 2) * 6, height }));
  builder.playfield
    .line(points(at.x, at.y - 13, at.x, at.y + 13))
    .stroke('#56609a', 5.5)
    .stroke('#000000', 3.6);
  builder.fixtures.add(wire(arch, 0.8), CHROME, at);
}
