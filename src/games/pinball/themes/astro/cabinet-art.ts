// The backglass and the cabinet's sides.
import {
  around,
  type CanvasPainter,
  type Lettering,
} from '../../../../render/modelling/canvas-painter';
import { ORIGIN, points } from '../../../../render/modelling/outlines';
import { fillWithText } from '../../view/lettering';
import { INK, ORANGE, PINK, YELLOW } from './palette';
import type { SpaceArt } from './space-art';

export const LOGO: Lettering = {
  colour: ['#ffffff', '#bfefff', '#2a8cff', '#fff3c0', '#ff9a2e'],
  outlines: [
    [INK, 0.52],
    [PINK, 0.34],
    [INK, 0.17],
  ],
  slant: 0.22,
};

export function paintBackglass(
  painter: CanvasPainter,
  name: string,
  glassBottom: number,
  art: SpaceArt,
): void {
  painter.image(art.nebula);
  art.stars(painter, 500);
  // The back panel is in the display's shadow, and lit from below by the bulbs around the arch.
  painter
    .box({ ...painter.area, height: glassBottom })
    .fill(painter.linear({ x: 0, y: 20 }, { x: 0, y: 125 }, '#05041a90', '#020210e0'));
  for (const x of [-230, -110, 110, 230]) painter.glow({ x, y: 10 }, 85, '#e08038', 0.6);
  painter.glow({ x: 150, y: 330 }, 230, '#ff7a30', 0.55);
  art.ringedPlanet(painter, { x: 140, y: 316 }, 62);
  art.planet(painter, { x: -190, y: 306 }, 34, art.ice);
  fillWithText(painter, name.toUpperCase(), around({ x: 0, y: 516 }, 540, 172), LOGO);
  painter.text('PINBALL', { x: -30, y: 404 }, 56, LOGO);
}

export function paintSide(painter: CanvasPainter, name: string, art: SpaceArt): void {
  painter
    .image(art.nebula, around(ORIGIN, 1000, 1200))
    .box()
    .fill('#0a062866');
  art.stars(painter, 260);
  for (const [index, colour] of [PINK, ORANGE, YELLOW].entries()) {
    const stripe = points(-520, 60, -300, 60, -210, -40, 210, -40, 300, 60, 520, 60);
    painter
      .line(stripe.map(({ x, y }) => ({ x, y: y - 15 * index })))
      .stroke(INK, 16)
      .stroke(colour, 10);
  }
  fillWithText(painter, name.toUpperCase(), around({ x: 0, y: 30 }, 430, 100), LOGO);
}
