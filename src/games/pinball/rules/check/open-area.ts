// Where a ball's centre can get to, on a grid, with the flippers at rest. Gates, drop targets and
// diverters let it by.
import { itemAt } from '../../../../sim/data';
import type { Point } from '../../../../sim/math';
import { controlsOf } from '../parts/ramp';
import { partsOf, type BuiltTable } from '../table/build';
import { BALL_RADIUS, DRAIN_Y, HALF_WIDTH, LENGTH, PLUNGER } from '../table/cabinet';
import { pointOf } from '../table/fields';
import { Barriers, clearanceOf, type Barrier } from './barriers';

/** In millimetres. */
export const SPACING = 2;
const NEAR = 4 * SPACING;
const HALF_COLUMNS = Math.ceil(HALF_WIDTH / SPACING);
const COLUMNS = 2 * HALF_COLUMNS + 1;
const ROWS = Math.ceil(LENGTH / SPACING) + 1;
const [UNREACHED, BLOCKED, OPEN] = [0, 1, 2];

function cellOf({ x, y }: Point): number {
  const column = Math.round(x / SPACING) + HALF_COLUMNS;
  return column < 0 || column >= COLUMNS ? -1 : Math.round(y / SPACING) * COLUMNS + column;
}

export class OpenArea {
  /** In the order reached. */
  readonly points: Point[] = [];
  private readonly cells = new Uint8Array(COLUMNS * ROWS);

  constructor(
    table: BuiltTable,
    readonly barriers = new Barriers(table),
  ) {
    for (const barrier of barriers.all)
      if (barrier.part?.kind !== 'drop-target' && barrier.part?.kind !== 'diverter')
        this.block(barrier);
    this.flood(pointOf(table.file.sandbox?.drop ?? [PLUNGER.x, PLUNGER.tipY + 2 * BALL_RADIUS]));
    // A ramp may lead to a place that has no other way in, and so to another ramp.
    const ramps = partsOf(table, 'ramp').map(controlsOf);
    for (let reached = 0; reached < this.points.length;) {
      reached = this.points.length;
      for (const path of ramps) if (this.has(itemAt(path, 0))) this.flood(path.at(-1) as Point);
    }
  }

  has(point: Point): boolean {
    return this.cells[cellOf(point)] === OPEN;
  }

  /** Whether a ball's centre can get to within a few millimetres of it. */
  comesNear({ x, y }: Point): boolean {
    for (let up = -NEAR; up <= NEAR; up += SPACING)
      for (let across = -NEAR; across <= NEAR; across += SPACING)
        if (this.has({ x: x + across, y: y + up })) return true;
    return false;
  }

  private block(barrier: Barrier): void {
    const { from, to } = barrier;
    const reach = barrier.radius + BALL_RADIUS;
    const first = (axis: keyof Point): number =>
      SPACING * Math.ceil((Math.min(from[axis], to[axis]) - reach) / SPACING);
    const at = { x: 0, y: 0 };
    for (at.y = first('y'); at.y < Math.max(from.y, to.y) + reach; at.y += SPACING) {
      for (at.x = first('x'); at.x < Math.max(from.x, to.x) + reach; at.x += SPACING) {
        const cell = cellOf(at);
        if (this.cells[cell] === UNREACHED && clearanceOf(barrier, at) < BALL_RADIUS)
          this.cells[cell] = BLOCKED;
      }
    }
  }

  private flood(start: Point): void {
    const { cells, points } = this;
    const enter = (x: number, y: number): void => {
      const cell = cellOf({ x, y });
      if (y <= DRAIN_Y || cells[cell] !== UNREACHED) return;
      cells[cell] = OPEN;
      points.push({ x, y });
    };
    let next = points.length;
    enter(SPACING * Math.round(start.x / SPACING), SPACING * Math.round(start.y / SPACING));
    for (; next < points.length; next++) {
      const { x, y } = itemAt(points, next);
      enter(x + SPACING, y);
      enter(x - SPACING, y);
      enter(x, y + SPACING);
      enter(x, y - SPACING);
    }
  }
}
