// Outlines of where a grid's values are above zero, by marching squares.
import { itemAt } from '../../../../sim/data';
import { direction, distance, lerp, type Point } from '../../../../sim/math';
import { COLUMNS, placeOf } from './distance-field';

/** In millimetres. */
const TOLERANCE = 0.3;
/** A square's corners, anticlockwise. */
const CORNERS = [0, 1, COLUMNS + 1, COLUMNS, 0];

/** Anticlockwise around what is above zero, so a hole runs clockwise. The grid's border must be below zero. */
export function contoursOf(values: Float32Array): Point[][] {
  /** From one crossed edge to the next. An edge is twice its first cell, and one more if it runs up. */
  const links = new Map<number, number>();
  const isIn = (cell: number, side: number): boolean =>
    (values[cell + (CORNERS[side] as number)] as number) > 0;
  const edge = (cell: number, side: number): number =>
    2 * (cell + Math.min(itemAt(CORNERS, side), itemAt(CORNERS, side + 1))) + (side % 2);
  for (let cell = 0; cell < values.length - COLUMNS - 1; cell++) {
    for (let side = 0; side < 4; side++) {
      if (!isIn(cell, side) || isIn(cell, side + 1)) continue;
      let entry = side;
      while (isIn(cell, entry)) entry = (entry + 3) % 4;
      links.set(edge(cell, side), edge(cell, entry));
    }
  }
  const contours: Point[][] = [];
  for (const start of links.keys()) {
    const contour: Point[] = [];
    for (
      let at = start, next = links.get(at);
      next !== undefined;
      at = next, next = links.get(at)
    ) {
      contour.push(crossingOf(values, at));
      links.delete(at);
    }
    contours.push(simplified(contour));
  }
  return contours;
}

function crossingOf(values: Float32Array, edge: number): Point {
  const cell = edge >> 1;
  const other = cell + (edge % 2 ? COLUMNS : 1);
  const [from, to] = [placeOf(cell), placeOf(other)];
  const share = itemAt(values, cell) / (itemAt(values, cell) - itemAt(values, other));
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** Keeps a point only when the line to the next would stray from those that were left out. */
function simplified(line: readonly Point[]): Point[] {
  const kept = [itemAt(line, 0)];
  let skipped: Point[] = [];
  for (const point of [...line.slice(1), itemAt(line, 0)]) {
    const from = kept.at(-1) as Point;
    if (distance(from, point) < TOLERANCE) continue;
    const way = direction(from, point);
    if (
      skipped.some(({ x, y }) => Math.abs((x - from.x) * way.y - (y - from.y) * way.x) > TOLERANCE)
    ) {
      kept.push(skipped.at(-1) as Point);
      skipped = [];
    }
    skipped.push(point);
  }
  return kept;
}
