// How far each place on the table is from the nearest of some lines and circles.
import { clamp, lerp, type Point } from '../../../../sim/math';
import { subdivided } from '../../../../render/modelling/outlines';
import { TABLE_AREA } from '../dimensions';

/** In millimetres. The grid has a border of one cell outside the cabinet. */
const CELL = 2;
export const COLUMNS = Math.ceil(TABLE_AREA.width / CELL) + 3;
const ROWS = Math.ceil(TABLE_AREA.height / CELL) + 3;
const LEFT = TABLE_AREA.left - CELL;
const BOTTOM = -CELL;

export function placeOf(cell: number): Point {
  return { x: LEFT + CELL * (cell % COLUMNS), y: BOTTOM + CELL * Math.floor(cell / COLUMNS) };
}

export function cellAt({ x, y }: Point): number {
  return (
    clamp(Math.round((y - BOTTOM) / CELL), 0, ROWS - 1) * COLUMNS +
    clamp(Math.round((x - LEFT) / CELL), 0, COLUMNS - 1)
  );
}

export class DistanceField {
  readonly values = new Float32Array(COLUMNS * ROWS);

  /** Anything farther than `reach` counts as that far. */
  constructor(private readonly reach: number) {
    this.values.fill(reach);
  }

  /** A line with a thickness, or a circle if it has one point. Distances inside it are negative. */
  add(line: readonly Point[], radius: number): void {
    const course = subdivided(line, 2 * this.reach);
    for (const [index, from] of course.entries())
      if (index === 0 || index < course.length - 1)
        this.addStretch(from, course[index + 1] ?? from, radius);
  }

  at({ x, y }: Point): number {
    const column = clamp((x - LEFT) / CELL, 0, COLUMNS - 1.001);
    const row = clamp((y - BOTTOM) / CELL, 0, ROWS - 1.001);
    const cell = Math.floor(row) * COLUMNS + Math.floor(column);
    const along = (start: number): number =>
      lerp(this.values[start] as number, this.values[start + 1] as number, column % 1);
    return lerp(along(cell), along(cell + COLUMNS), row % 1);
  }

  private addStretch(from: Point, to: Point, radius: number): void {
    const { values } = this;
    const margin = this.reach + radius;
    const first = cellAt({
      x: Math.min(from.x, to.x) - margin,
      y: Math.min(from.y, to.y) - margin,
    });
    const last = cellAt({ x: Math.max(from.x, to.x) + margin, y: Math.max(from.y, to.y) + margin });
    const [right, up] = [to.x - from.x, to.y - from.y];
    const square = right * right + up * up || 1;
    for (let row = Math.floor(first / COLUMNS); row * COLUMNS <= last; row++) {
      const y = BOTTOM + CELL * row - from.y;
      for (let column = first % COLUMNS; column <= last % COLUMNS; column++) {
        const x = LEFT + CELL * column - from.x;
        const share = Math.max(0, Math.min(1, (x * right + y * up) / square));
        const gap = Math.sqrt((x - share * right) ** 2 + (y - share * up) ** 2) - radius;
        if (gap < (values[row * COLUMNS + column] as number)) values[row * COLUMNS + column] = gap;
      }
    }
  }
}
