// A name on an arched ribbon.
import { TAU, type Point } from '../../../../../sim/math';
import { ORIGIN, points, polar } from '../../../../../render/modelling/outlines';
import { SIDES } from '../../../rules/table/cabinet';
import { GOLD, INK, MAROON, RED, SIGN } from '../palette';
import { sector, type Pen } from './pen';

/** Letters that may be set one by one. In other scripts they join, or run the other way. */
const SEPARATE_LETTERS = /^[ -\u024f]*$/;
const UP = TAU / 4;
/** These are in the letters' size: the ribbon's height, and its tails. */
const HEIGHT = 1.5;
const TAIL = points(-0.4, 0.45, 0.7, 0.45, 0.38, -0.3, 0.7, -1.05, -0.4, -1.05);
/** Its radius, in lengths of its words. */
const FLATNESS = 2;

/** The words are made smaller than `size` if they would be wider than `widest`. */
export function paintRibbon(
  pen: Pen,
  words: string,
  at: Point,
  size: number,
  widest: number,
  colour = RED,
): void {
  const { painter } = pen;
  const pieces = SEPARATE_LETTERS.test(words) ? [...words] : [words];
  const widths = pieces.map((piece) => painter.textWidth(piece));
  const length = widths.reduce((sum, width) => sum + width, 0);
  const scale = Math.min(size, widest / length);
  const radius = scale * Math.max(6, length) * (pieces.length > 1 ? FLATNESS : 40);
  const half = (scale * (length / 2 + 0.3)) / radius;
  const edge = (scale * HEIGHT) / 2;
  // The arch's middle is raised as far as its ends are lowered.
  const hub = { x: at.x, y: at.y - radius * (1 - half ** 2 / 4) };
  const place = (angle: number): Point => polar(hub, radius, UP - angle);
  for (const side of SIDES)
    pen.stamp(
      () => pen.ink(TAIL, MAROON, 0.045),
      place(side * half),
      side * scale,
      scale,
      -side * half,
    );
  pen.ink(sector(hub, radius - edge, radius + edge, UP - half, UP + half), colour, 0.055 * scale);
  for (const side of SIDES)
    painter
      .circle(hub, radius + side * 0.87 * edge, UP - half, UP + half)
      .stroke(GOLD, 0.04 * scale);
  let along = -length / 2;
  for (const [index, piece] of pieces.entries()) {
    const width = widths[index] as number;
    const angle = (scale * (along + width / 2)) / radius;
    along += width;
    painter.at(place(angle), -angle, () => {
      painter.text(piece, { x: 0.04 * scale, y: -0.055 * scale }, scale, { ...SIGN, colour: INK });
      painter.text(piece, ORIGIN, scale, { ...SIGN, outlines: [[INK, 0.1]] });
    });
  }
}
