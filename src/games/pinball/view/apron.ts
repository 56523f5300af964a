// The cover over the drain, with its two instruction cards.
import { mirrored, points } from '../../../render/modelling/outlines';
import { around } from '../../../render/modelling/canvas-painter';
import { slab } from '../../../render/modelling/solids';
import { APRON_EDGES, SIDES } from '../rules/table/layout';
import { pointsOf } from '../rules/table/outline';
import { INNER_HALF_WIDTH } from './dimensions';
import { rail } from './fittings';
import { CYAN, INK, ORANGE, PINK, printed, sideColour, YELLOW } from './palette';
import type { SceneBuilder } from './scene-builder';

const HEIGHT = 30;
const CARDS = [
  ['FREE PLAY', '1 OR 3 BALLS'],
  ['AIM HIGH', 'RAMPS PAY'],
] as const;

export function buildApron(builder: SceneBuilder): void {
  const { prints, art } = builder;
  const lip = points(244, 154, 40, 38);
  const left = -INNER_HALF_WIDTH;
  const outline = [
    ...points(left, 0, 244, 0),
    ...lip,
    ...mirrored(lip, -1).toReversed(),
    ...points(left, 154),
  ];
  prints
    .polygon(outline)
    .stroke(INK, 3)
    .inside(() => {
      prints.image(art.nebula).fill('#0b0e30bb');
      art.stars(prints, 900);
      for (const side of SIDES) {
        prints.glow({ x: side * 230, y: 90 }, 130, sideColour(side), 0.4);
        art.planet(prints, { x: side * 118, y: 48 }, 17, side < 0 ? art.ice : art.gas);
      }
      art.ringedPlanet(prints, { x: -258, y: 116 }, 15);
      prints
        .polygon(outline)
        .stroke(INK, 24)
        .stroke(ORANGE, 19)
        .stroke(INK, 16)
        .stroke(PINK, 11)
        .stroke(INK, 8);
    });
  for (const [index, side] of SIDES.entries()) {
    const [title = '', detail = ''] = CARDS[index] ?? [];
    const x = side * 194;
    prints
      .box(around({ x, y: 84 }, 78, 30), 5)
      .fill('#10184a')
      .stroke('#4a6ad0', 1.4);
    prints.text(title, { x, y: 90 }, 10.5, { colour: YELLOW });
    prints.text(detail, { x, y: 77 }, 8.5, { colour: '#b4c6f4' });
  }
  prints.text('AFTERGLOW', { x: 0, y: 20 }, 10, { colour: CYAN });
  builder.plastics.add(prints.project(slab(outline, HEIGHT - 3, HEIGHT, 1.2)), printed(0));
  for (const edge of APRON_EDGES) rail(builder, pointsOf(edge, 10).slice(0, 2), HEIGHT - 1);
}
