// Cracked rock with fire beneath it.
import { distance, lerp, type Point } from '../../../../../sim/math';
import { between, seeded } from '../../../../../sim/random';
import type { Area, CanvasPainter } from '../../../../../render/modelling/canvas-painter';
import { colourRamp, type Rgb } from '../../../../../render/modelling/noise';
import { regular } from '../../../../../render/modelling/outlines';

export interface Cell {
  centre: Point;
  outline: Point[];
}

/** What shows in a crack, from cold to hot. */
const CRACKS: Rgb[] = [
  [14, 8, 6],
  [70, 14, 4],
  [200, 48, 2],
  [255, 96, 2],
  [255, 150, 6],
];

/** What is left of a cell when all that is nearer to `other`, and a `gap` more, is cut off. */
function cut({ centre, outline }: Cell, other: Point, gap: number): Point[] {
  const apart = distance(centre, other);
  const beyond = ({ x, y }: Point): number =>
    ((x - centre.x) * (other.x - centre.x) + (y - centre.y) * (other.y - centre.y)) / apart -
    apart / 2 +
    gap;
  const kept: Point[] = [];
  for (const [index, to] of outline.entries()) {
    const from = outline.at(index - 1) as Point;
    const [before, after] = [beyond(from), beyond(to)];
    const share = before / (before - after);
    if (before * after < 0)
      kept.push({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) });
    if (after < 0) kept.push(to);
  }
  return kept;
}

/** Voronoi cells of about one size that fill an area, each drawn back from its neighbours by its own gap. */
export function cellsOf(
  { left, bottom, width, height }: Area,
  size: number,
  gapAt: (centre: Point) => number,
): Cell[] {
  const random = seeded(7);
  const seeds = Array.from({ length: Math.ceil(height / size) + 1 }, (_, row) =>
    Array.from({ length: Math.ceil(width / size) + 1 }, (_, column) => ({
      x: left + size * (column + between(random, -0.42, 0.42)),
      y: bottom + size * (row + between(random, -0.42, 0.42)),
    })),
  );
  return seeds.flatMap((line, row) =>
    line.map((centre, column) => {
      const cell = { centre, outline: regular(centre, 1.2 * size, 6) };
      const gap = gapAt(centre);
      for (let near = 0; near < 9; near++) {
        const other = seeds[row - 1 + Math.floor(near / 3)]?.[column - 1 + (near % 3)];
        if (other && other !== centre) cell.outline = cut(cell, other, gap);
      }
      return cell;
    }),
  );
}

/** `heatAt` runs from 0 to 1. The cracks are wider and brighter where it is high. Stones are left out where it is negative. */
export function basalt(
  painter: CanvasPainter,
  area: Area,
  size: number,
  heatAt: (at: Point) => number,
): void {
  const random = seeded(3);
  const stones = cellsOf(area, size, (at) => 0.45 + 1.2 * heatAt(at) ** 2).flatMap((cell) => {
    const heat = heatAt(cell.centre);
    return heat < 0 ? [] : { ...cell, heat: heat + between(random, -0.1, 0.1) };
  });
  for (const { centre, heat } of stones)
    painter.circle(centre, 0.85 * size).fill(`rgb(${colourRamp(CRACKS, heat).join()})`);
  for (const { centre, outline, heat } of stones) {
    const [shade, red] = [between(random, 26, 48), 60 * Math.max(0, heat) ** 2];
    const top = { x: centre.x - size / 8, y: centre.y + size / 6 };
    const [middle, rim] = [
      `rgb(${shade + 14},${shade + 8},${shade + 5})`,
      `rgb(${shade - 8 + red},${shade - 18},${shade - 24})`,
    ];
    painter.polygon(outline).fill(painter.radial(top, 0.75 * size, middle, rim));
  }
}
