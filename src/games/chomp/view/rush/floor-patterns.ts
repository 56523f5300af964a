// Each theme's floor, painted over its two colours.
import { around, faded, type CanvasPainter } from '../../../../render/modelling/canvas-painter';
import { ORIGIN, points, polar, regular, star } from '../../../../render/modelling/outlines';
import { TAU, type Point } from '../../../../sim/math';
import { between, seeded } from '../../../../sim/random';
import { HALF_HEIGHT, HALF_WIDTH } from '../../rules/board';
import type { Theme } from '../../rules/rush/plan';
import { cog } from './cog';

type Pattern = (painter: CanvasPainter, markings: string) => void;

/** Calls `paint` for each cell, from the far row on, with a number from 0 to 1 that is its own. */
function eachCell(
  width: number,
  height: number,
  stagger: number,
  paint: (at: Point, lot: number) => void,
): void {
  const random = seeded(7);
  const [columns, rows] = [Math.ceil(HALF_WIDTH / width) + 1, Math.ceil(HALF_HEIGHT / height) + 1];
  for (let row = -rows; row <= rows; row++)
    for (let column = -columns; column <= columns; column++)
      paint({ x: (column + (row & 1) * stagger) * width, y: -row * height }, between(random, 0, 1));
}

/** Shades the present shape as a tile, with a dark seam and a lit bevel. */
function tile(painter: CanvasPainter, at: Point, size: number, light: string, lot: number): void {
  const [top, foot] = [polar(at, size, 2), polar(at, -size, 2)];
  painter
    .fill(
      painter.linear(top, foot, faded(light, 0.02 + 0.07 * lot), faded('#000000', 0.3 - 0.2 * lot)),
    )
    .inside(() =>
      painter.stroke(painter.linear(top, foot, faded(light, 0.2), faded(light, 0)), 0.13),
    )
    .stroke('#00000090', 0.045);
}

const neon: Pattern = (painter, markings) => {
  eachCell(0.9, 0.779, 0.5, (at, lot) => {
    painter.polygon(
      Array.from({ length: 6 }, (_, corner) => polar(at, 0.52, ((corner + 0.5) * TAU) / 6)),
    );
    tile(painter, at, 0.5, markings, lot);
  });
};

/** A deck of planks, with a setting sun on it. */
const sunset: Pattern = (painter, markings) => {
  const sun = painter.linear(
    { x: 0, y: 5.5 },
    { x: 0, y: -5.5 },
    '#ff903058',
    '#ff308040',
    '#8020c020',
  );
  painter.circle(ORIGIN, 5.6).inside(() => {
    painter.box({ left: -6, bottom: 0.4, width: 12, height: 6 }).fill(sun);
    for (let band = 0; band < 7; band++)
      painter
        .box({ left: -6, bottom: -0.4 - band * 0.8, width: 12, height: 0.66 - band * 0.075 })
        .fill(sun);
  });
  eachCell(6, 0.8, 0.5, (at, lot) => {
    tile(painter.box(around(at, 6, 0.8)), at, 0.9, markings, lot);
    for (const side of [-1, 1]) {
      const y = at.y + side * (0.05 + lot * 0.2);
      painter
        .line(points(at.x - 2.4 * lot, y, at.x + side + 1.5, y + 0.03))
        .stroke('#00000030', 0.025);
      for (const rise of [-0.18, 0.18])
        painter.circle({ x: at.x + side * 2.78, y: at.y + rise }, 0.04).fill('#ffb09040');
    }
  });
};

/** A grid of glass over the stars. */
const space: Pattern = (painter, markings) => {
  eachCell(5, 4, 0.4, (at, lot) =>
    painter.glow(at, 3 + 4 * lot, lot > 0.5 ? '#4018a0' : '#0830a0', 0.2 * lot),
  );
  eachCell(0.83, 0.71, 0.37, (at, lot) => {
    const spot = polar(at, 0.5, lot * 999);
    painter.circle(spot, 0.012 + 0.02 * lot ** 6).fill(faded('#c0c8ff', 0.15 + 0.4 * lot ** 3));
  });
  eachCell(2, 2, 0, (at) => {
    painter.box(around({ x: at.x + 1, y: at.y + 1 }, 2)).stroke(faded(markings, 0.1), 0.03);
    painter.polygon(star(at, 0.16, 0.03, 4)).fill(faded(markings, 0.5));
  });
};

/** Slates, with snow that has drifted to the edges. */
const frost: Pattern = (painter, markings) => {
  eachCell(1.6, 0.8, 0.5, (at, lot) =>
    tile(painter.polygon(regular(at, 0.8, 4)), at, 0.8, markings, lot * 0.6),
  );
  eachCell(0.9, 0.9, 0.5, (at, lot) => {
    const inset = Math.min(HALF_WIDTH - Math.abs(at.x), HALF_HEIGHT - Math.abs(at.y));
    if (inset < 0.6) painter.glow(at, 0.7 + lot, '#c0dcff', 0.2);
    painter.circle(polar(at, 0.5, lot * 999), 0.02).fill('#d0e8ff40');
  });
};

/** Riveted plates, engraved with a clock's dial and its wheels. */
const brass: Pattern = (painter, markings) => {
  eachCell(3, 2, 0.5, (at, lot) => {
    tile(painter.box(around(at, 3, 2)), at, 1.8, markings, lot * 0.8);
    for (const { x, y } of points(1.3, 0.8, -1.3, 0.8, 1.3, -0.8, -1.3, -0.8, 0, 0.8, 0, -0.8))
      painter
        .circle({ x: at.x + x, y: at.y + y }, 0.06)
        .fill(faded(markings, 0.3))
        .stroke('#00000070', 0.025);
  });
  const line = faded(markings, 0.22);
  for (const at of points(-11.5, -7.5, 11.5, 7.5, -11.5, 7.5, 11.5, -7.5))
    painter
      .polygon(cog(at, at.x * at.y < 0 ? 2.4 : 3.6))
      .fill('#00000040')
      .stroke(line, 0.06);
  painter.circle(ORIGIN, 6.7).stroke('#00000058', 1.5);
  for (const radius of [5.95, 7.3, 7.45]) painter.circle(ORIGIN, radius).stroke(line, 0.05);
  for (const [hour, numeral] of 'XII I II III IV V VI VII VIII IX X XI'.split(' ').entries()) {
    const angle = (-hour * TAU) / 12;
    painter.text(numeral, polar(ORIGIN, 6.6, angle + TAU / 4), 0.9, { colour: line, angle });
  }
};

/** Scales, under the light that ripples down from the surface. */
const abyss: Pattern = (painter, markings) => {
  eachCell(1.3, 0.65, 0.5, (at, lot) => {
    const sheen = painter.radial(
      at,
      0.65,
      '#00000030',
      '#00000010',
      faded(markings, 0.04 + 0.08 * lot),
    );
    painter.circle(at, 0.65, TAU / 2, TAU).context.lineTo(at.x, at.y + 0.65);
    painter
      .fill(sheen)
      .circle(at, 0.65, TAU / 2, TAU)
      .stroke('#00000080', 0.045);
  });
  eachCell(3.1, 2.7, 0.4, (at, lot) =>
    painter.glow(polar(at, 1, lot * 99), 2.2, markings, 0.1 * lot),
  );
};

export const FLOOR_PATTERNS: Record<Theme, Pattern> = {
  neon,
  sunset,
  void: space,
  frost,
  brass,
  abyss,
};
