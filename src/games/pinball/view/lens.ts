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
import { fillWithText } from './lettering';
import { phasesAt } from './light-show';
import type { Moment } from './moment';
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

export interface Lens extends Point {
  shape: keyof typeof SHAPES;
  size: number;
  colour: string;
  /** `*` is a star. */
  label?: string;
  /** In radians. */
  angle?: number;
}

/** Returns its lamp. */
export function buildLens(
  builder: SceneBuilder,
  lens: Lens,
  level: (moment: Moment) => number,
): number {
  const { playfield: painter, lighting, palette } = builder;
  const { size, colour, label, angle = 0 } = lens;
  const isWide = lens.shape === 'plate';
  const outline = SHAPES[lens.shape].map(({ x, y }) => ({ x: x * size, y: y * size }));
  painter.at(lens, angle, () => {
    painter.polygon(outline).stroke('#c8c4b8', 3.8).stroke(palette.ink, 2.8).fill(colour);
    painter.fill(
      painter.radial(ORIGIN, size * (isWide ? 2.2 : 1.15), '#ffffff77', '#00000018', '#00000080'),
    );
    painter.inside(() => {
      for (let ray = 0; ray < 20; ray++)
        painter.line([ORIGIN, polar(ORIGIN, 2 * size, (ray * TAU) / 20)]).stroke('#00000030', 0.5);
    });
    if (label === '*') painter.polygon(star(ORIGIN, size * 0.68, size * 0.3, 5)).fill(palette.ink);
    else if (label)
      fillWithText(painter, label, around(ORIGIN, size * (isWide ? 3.1 : 1.5), size * 1.7), {
        colour: '#000000',
        stretch: 1.2,
      });
  });

  const phases = phasesAt(lens);
  const lamp = lighting.lamp((moment) => {
    const shown = moment.show.levelOf(phases, level(moment));
    return shown > FAINTEST ? (shown - FAINTEST) / (1 - FAINTEST) : 0;
  });
  const glass = painter.project(flat(outline, 0.3).rotateZ(angle).translate(lens.x, lens.y, 0));
  builder.lenses.add(glass, { colour, glow: 3.4, lamp });
  lighting.pool(lens, { colour, radius: size * 4, strength: 2.8, lamp });
  return lamp;
}
