// The theme's pictures, each painted about the origin.
import { TAU, type Point } from '../../../../../sim/math';
import { between, seeded } from '../../../../../sim/random';
import {
  around,
  type Area,
  type CanvasPainter,
} from '../../../../../render/modelling/canvas-painter';
import {
  ORIGIN,
  points,
  polar,
  rounded,
  roundedBox,
} from '../../../../../render/modelling/outlines';
import { AMBER, EMBER, FIRE, INK } from '../palette';
import { gearOutline, plate } from './metalwork';

// prettier-ignore
export const ANVIL = points(-32, 10, 25, 10, 25, 3, 13, 0, 9, -7, 12, -14, 21, -17, 21, -22, -16, -22, -16, -17, -8, -14, -5, -7, -9, -1, -22, 3);
// prettier-ignore
export const FLAME = points(0, -8, 5, -6, 6.5, -1, 4.5, 4, 3, 1, 0.5, 8.5, -2.5, 4, -3, 0, -5, 2.5, -6.5, -2, -5, -6);
export const EMBLEM_RADIUS = 56;

export function scaled(outline: readonly Point[], by: number): Point[] {
  return outline.map(({ x, y }) => ({ x: x * by, y: y * by }));
}

/** Paints a picture at a place, a size and a turn. */
export function place(
  painter: CanvasPainter,
  at: Point,
  scale: number,
  angle: number,
  paint: (painter: CanvasPainter) => void,
): void {
  painter.at(at, angle, () => {
    painter.context.scale(scale, scale);
    paint(painter);
  });
}

/** A hammer falls on an anvil, in a copper gear. */
export function emblem(painter: CanvasPainter): void {
  const blow = { x: 0, y: 6 };
  plate(painter, gearOutline(ORIGIN, EMBLEM_RADIUS, 18, 7), 'copper', 2);
  painter
    .circle(ORIGIN, 43)
    .fill(painter.radial(blow, 46, AMBER, '#e04804', '#8a1a04', '#2a0804'))
    .stroke(INK, 2);
  for (let ray = 0; ray < TAU; ray += TAU / 22)
    painter
      .polygon([polar(blow, 9, ray), polar(blow, 36, ray), polar(blow, 35, ray + 0.07)])
      .fill(AMBER);
  painter.at({ x: -3, y: 21 }, 0.3, () => {
    plate(painter, roundedBox(around({ x: 24, y: 0 }, 48, 5), 2), 'copper', 1);
    plate(painter, roundedBox(around(ORIGIN, 15, 26), 2.5), 'steel', 1.2);
  });
  painter.at({ x: 3, y: -9 }, 0, () =>
    plate(painter, rounded(scaled(ANVIL, 1.25), 2), 'steel', 1.4),
  );
  painter
    .box(around(blow, 28, 5), 1)
    .stroke(INK, 1.6)
    .fill(AMBER);
}

/** A ladle that pours to the right, about 100 across. */
export function ladle(painter: CanvasPainter): void {
  const stream = rounded(points(42, 12, 66, 4, 72, -150), 26, false);
  painter.glow({ x: 50, y: 0 }, 110, FIRE, 0.6);
  painter
    .line(points(0, 0, 0, 400))
    .stroke(INK, 9)
    .stroke('#5c544e', 4, [9, 4]);
  painter.line(stream).stroke(EMBER, 15).stroke(FIRE, 11).stroke('#ffe060', 5);
  painter.at(ORIGIN, -0.6, () => {
    plate(
      painter,
      rounded(points(-40, 34, -33, -30, -18, -42, 18, -42, 33, -30, 40, 34), 6),
      'worn',
      2.4,
    );
    for (const [y, width] of [
      [32, 88],
      [-8, 76],
    ] as const)
      plate(painter, roundedBox(around({ x: 0, y }, width, 9), 2), 'brass');
    painter.box(around({ x: 0, y: 39 }, 76, 5), 2.5).fill(AMBER);
  });
}

/** The works at night, before a volcano. */
export function skyline(painter: CanvasPainter, area: Area): void {
  const { left, bottom, width, height } = area;
  const random = seeded(4);
  const unit = height / 100;
  const crater = { x: 0, y: bottom + 58 * unit };
  painter
    .box(area)
    .fill(
      painter.linear(
        { x: 0, y: bottom },
        { x: 0, y: bottom + height },
        '#ffa028',
        '#d85410',
        '#70240c',
        '#180604',
      ),
    );
  painter.inside(() => {
    painter.glow(crater, 90 * unit, FIRE, 0.9).glow(crater, 42 * unit, '#ffe070');
    for (let cloud = 0; cloud < 40; cloud++)
      painter.glow(
        { x: left + between(random, 0, width), y: bottom + between(random, 76, 104) * unit },
        between(random, 12, 28) * unit,
        '#140605',
        0.55,
      );
    place(painter, { x: 0, y: bottom }, unit, 0, () => {
      // prettier-ignore
      painter.polygon(points(
        -600, 0, -250, 30, -180, 48, -130, 28, -70, 26, -34, 40, -14, 59,
        -2, 55, 13, 59, 36, 37, 72, 25, 150, 24, 230, 46, 600, 0,
      )).fill('#28100c');
      for (let flow = -2.5; flow < 3; flow++)
        painter
          .line(
            Array.from({ length: 7 }, (_, step) => ({
              x: flow * (4 + step * 3) + between(random, -3, 3),
              y: 56 - step * 7,
            })),
          )
          .stroke(FIRE, 1.3);
      for (let shed = -22; shed < 22; shed++) {
        const [x, roof] = [shed * 23, between(random, 8, 22)];
        painter
          .polygon(
            points(x, 0, x, roof, x + 12, roof + 6, x + 12, roof, x + 24, roof + 6, x + 24, 0),
          )
          .fill(INK);
        if (shed % 3 !== 0 && Math.abs(shed + 0.5) > 2)
          painter
            .polygon(points(x + 3, 0, x + 5, 2.6 * roof, x + 9, 2.6 * roof, x + 11, 0))
            .fill(INK);
        for (const window of [4, 10, 16])
          painter.box(around({ x: x + window, y: roof - 4 }, 2.2, 3)).fill(AMBER);
      }
    });
    for (let spark = 0; spark < height; spark++)
      painter
        .circle(
          polar(crater, between(random, 4, 70) * unit, between(random, 0.3, 2.8)),
          between(random, 0.3, 1.2),
        )
        .fill(AMBER);
  });
}
