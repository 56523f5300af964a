import { TAU, type Point } from '../../../sim/math';
import { ORIGIN, points, polar } from '../../../render/modelling/outlines';
import type { CanvasPainter } from '../../../render/modelling/canvas-painter';
import { CREAM, GOLD, TEAL } from './palette';

// prettier-ignore
const WING = points(
  0.06, 0.12,  0.4, 0.5,  0.98, 0.62,  0.84, 0.2,
  0.5, -0.04,  0.68, -0.3,  0.42, -0.66,  0.06, -0.2,
);

/** The home team's firefly, about 2 × `size` across. */
export function paintFirefly(
  painter: CanvasPainter,
  centre: Point,
  size: number,
  wings = TEAL,
): void {
  painter.at(centre, 0, () => {
    painter.context.scale(size, size);
    for (const side of [-1, 1]) {
      painter
        .polygon(WING.map(({ x, y }) => ({ x: side * x, y })))
        .fill(wings)
        .stroke(CREAM, 0.04);
      painter
        .line(points(side * 0.05, 0.5, side * 0.14, 0.76, side * 0.32, 0.86))
        .stroke(CREAM, 0.05);
    }
    painter.line(points(0, 0.2, 0, -0.2)).stroke(CREAM, 0.24);
    painter.circle({ x: 0, y: 0.43 }, 0.14).fill(CREAM);
    painter.line(points(0, -0.3, 0, -0.62)).stroke(GOLD, 0.36);
  });
}

/** Letters round the top of a circle at the origin, or round its foot where `side` is -1. */
export function paintArc(
  painter: CanvasPainter,
  words: string,
  radius: number,
  size: number,
  side: number,
): void {
  for (const [index, letter] of [...words].entries()) {
    const angle = -side * (index - (words.length - 1) / 2) * ((size * 0.98) / radius);
    painter.text(letter, polar(ORIGIN, radius, (side * TAU) / 4 + angle), size, {
      colour: CREAM,
      angle,
    });
  }
}
