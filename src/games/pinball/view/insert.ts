// A lamp under a lens in the playfield. One call gives it paint, glow and a pool of light.
import { TAU, type Point } from '../../../sim/math';
import {
  ORIGIN,
  points,
  polar,
  regular,
  roundedBox,
  star,
} from '../../../render/modelling/outlines';
import { around } from '../../../render/modelling/canvas-painter';
import { flat } from '../../../render/modelling/solids';
import { withLightShow } from './light-show';
import type { Moment } from './moment';
import { INK } from './palette';
import type { SceneBuilder } from './scene-builder';

const SHAPES = {
  round: regular(ORIGIN, 1, 24),
  hexagon: regular(ORIGIN, 1.08, 6),
  plate: roundedBox(around(ORIGIN, 3.6, 1.8), 0.8),
  arrow: points(0, 1.3, -0.85, -0.85, 0, -0.5, 0.85, -0.85),
  chevron: points(0, 0.6, -1, -0.1, -1, -0.7, 0, -0.05, 1, -0.7, 1, -0.1),
};

/** A lamp that is barely on is off. */
const FAINTEST = 0.3;

export interface Insert extends Point {
  shape: keyof typeof SHAPES;
  size: number;
  colour: string;
  /** `*` is a star. */
  label?: string;
  angle?: number;
  level(moment: Moment): number;
}

export function buildInsert(builder: SceneBuilder, insert: Insert): number {
  const { playfield: painter, lighting } = builder;
  const { size, colour, label, angle = 0 } = insert;
  const outline = SHAPES[insert.shape].map(({ x, y }) => ({ x: x * size, y: y * size }));
  painter.at(insert, angle, () => {
    painter.polygon(outline).stroke('#c8c4b8', 3.8).stroke(INK, 2.8).fill(colour);
    painter.fill(
      painter.radial(
        ORIGIN,
        size * (insert.shape === 'plate' ? 2.2 : 1.15),
        '#ffffff77',
        '#00000018',
        '#00000099',
      ),
    );
    painter.inside(() => {
      for (let ray = 0; ray < 20; ray++) {
        painter.line([ORIGIN, polar(ORIGIN, 2 * size, (ray * TAU) / 20)]).stroke('#00000030', 0.5);
      }
    });
    if (label === '*') painter.polygon(star(ORIGIN, size * 0.68, size * 0.3, 5)).fill(INK);
    else if (label) {
      const room = insert.shape === 'plate' ? 3.9 : 1.9;
      painter.text(label, ORIGIN, size * Math.min(1.2, room / label.length), {
        colour: '#000000',
        stretch: 1.2,
      });
    }
  });

  const lamp = lighting.lamp(
    (moment) =>
      Math.max(0, withLightShow(moment, insert, insert.level(moment)) - FAINTEST) / (1 - FAINTEST),
  );
  const lens = painter.project(flat(outline, 0.3).rotateZ(angle).translate(insert.x, insert.y, 0));
  builder.lenses.add(lens, { colour: '#ffffff', glow: 3.4, lamp });
  lighting.pool(insert, { colour, radius: size * 4, strength: 2.8, lamp });
  return lamp;
}
