// A lamp under a lens in the playfield. One call gives it paint, glow and a pool of light.
import { distance, TAU, type Point } from '../../../sim/math';
import { ORIGIN, points, polar, regular, star } from '../../../stage/outlines';
import { flat } from '../../../stage/solids';
import type { Moment } from './moment';
import { INK, PALE } from './palette';
import { MEDALLION } from './playfield';
import type { Workshop } from './workshop';

const SHAPES = {
  round: regular(ORIGIN, 1, 24),
  hexagon: regular(ORIGIN, 1.08, 6),
  arrow: points(0, 1.3, -0.85, -0.85, 0, -0.5, 0.85, -0.85),
  chevron: points(0, 0.6, -1, -0.1, -1, -0.7, 0, -0.05, 1, -0.7, 1, -0.1),
};
const CELEBRATION_SECONDS = 3;

export interface Insert extends Point {
  shape: keyof typeof SHAPES;
  size: number;
  colour: string;
  /** `*` is a star. */
  label?: string;
  angle?: number;
  level(moment: Moment): number;
}

/** Waves of light from the medallion when the goal is passed. Everything dims on a lost ball. */
function withLightShow({ level, ...at }: Insert): (moment: Moment) => number {
  const place = distance(at, MEDALLION) / 420;
  return (moment) => {
    if (moment.since('goal') < CELEBRATION_SECONDS || moment.state.outcome === 'won') {
      return 1.3 * moment.chase(place, 1.6);
    }
    return level(moment) * (1 - moment.flash('drain', 1.4));
  };
}

export function buildInsert(shop: Workshop, insert: Insert): number {
  const { playfield: sheet, lighting } = shop;
  const { size, colour, label, angle = 0 } = insert;
  const outline = SHAPES[insert.shape].map(({ x, y }) => ({ x: x * size, y: y * size }));
  sheet.at(insert, angle, () => {
    sheet.polygon(outline).stroke(PALE, 5).stroke(INK, 3.2).fill(colour);
    sheet.fill(sheet.radial(ORIGIN, size * 1.15, '#ffffff77', '#00000018', '#00000099'));
    sheet.inside(() => {
      for (let ray = 0; ray < 20; ray++) {
        sheet.line([ORIGIN, polar(ORIGIN, 2 * size, (ray * TAU) / 20)]).stroke('#00000030', 0.5);
      }
    });
    if (label === '*') sheet.polygon(star(ORIGIN, size * 0.68, size * 0.3, 5)).fill(INK);
    else if (label) {
      sheet.text(label, ORIGIN, size * Math.min(1.2, 1.9 / label.length), {
        colour: '#000000',
        stretch: 1.2,
      });
    }
  });

  const lamp = lighting.lamp(withLightShow(insert));
  const lens = sheet.project(flat(outline, 0.3).rotateZ(angle).translate(insert.x, insert.y, 0));
  shop.lenses.add(lens, { colour: '#ffffff', shade: 0.5, glow: 9, roughness: 0.4, lamp });
  lighting.pool(insert, { colour, radius: size * 4, strength: 2.2, lamp });
  return lamp;
}
