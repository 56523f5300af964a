// Finds what is near a ball at once, so that a tick's cost follows the balls and not the parts.
import { itemAt } from '../../../../sim/data';
import { clamp, distance, type Point } from '../../../../sim/math';
import { FIELD, type Circle } from './units';

/** In metres. */
const CELL_SIZE = 0.02;
const COLUMNS = Math.ceil(FIELD.width / CELL_SIZE);
const ROWS = Math.ceil(FIELD.height / CELL_SIZE);
/** From a cell's centre to its corner. */
export const CELL_RADIUS = CELL_SIZE * Math.SQRT1_2;

function cellAt(place: number, count: number): number {
  return clamp(Math.floor(place / CELL_SIZE), 0, count - 1);
}

export class Grid<Item> {
  readonly all: Item[] = [];
  private readonly cells = Array.from({ length: COLUMNS * ROWS }, (): Item[] => []);

  /** To each cell that the circle touches, and whose centre `isWanted`. */
  add(item: Item, circle: Circle, isWanted: (centre: Point) => boolean = () => true): void {
    const { x, y, radius } = circle;
    this.all.push(item);
    for (let row = cellAt(y - radius, ROWS); row <= cellAt(y + radius, ROWS); row++) {
      for (
        let column = cellAt(x - radius, COLUMNS);
        column <= cellAt(x + radius, COLUMNS);
        column++
      ) {
        const centre = { x: (column + 0.5) * CELL_SIZE, y: (row + 0.5) * CELL_SIZE };
        if (distance(centre, circle) < radius + CELL_RADIUS && isWanted(centre))
          itemAt(this.cells, row * COLUMNS + column).push(item);
      }
    }
  }

  /** In the order added. */
  near({ x, y }: Point): readonly Item[] {
    return itemAt(this.cells, cellAt(y, ROWS) * COLUMNS + cellAt(x, COLUMNS));
  }
}
