// The shape of each wave, cut from one grid.
import { itemAt } from '../../../../sim/data';
import { length, type Point } from '../../../../sim/math';

const GRID = { halfColumns: 5, rows: 5 };
const PITCH = { x: 2, y: 1.8 };

/** Each ranks a cell by its columns from the middle and its rows from the top. The lowest fill first. */
const SHAPES: readonly ((column: number, row: number) => number)[] = [
  /* block */ (column, row) => Math.max(column / 2.2, row / 2.1),
  /* arrowhead */ (column, row) => column + row * 1.1,
  /* two squadrons */ (column, row) => length(column - 3, (row - 1.5) * 1.1),
  /* chequers */ (column, row) => ((column + row) % 2) * 9 + column + row / 3,
  /* arch */ (column, row) => Math.abs(length(column * 0.85, 4 - row) - 3.8),
  /* hourglass */ (column, row) => column - Math.abs(row - 2) * 2,
  /* columns */ (column, row) => (column % 3 === 0 ? 9 : 0) + row + column / 9,
  /* fortress */ (column, row) => -length(column / 2, row - 2),
];

/** Exactly `count` places, alike on both sides, measured from the middle of the top row. */
export function formation(wave: number, count: number): Point[] {
  const rank = itemAt(SHAPES, (wave - 1) % SHAPES.length);
  const cells = Array.from({ length: (GRID.halfColumns + 1) * GRID.rows }, (_, cell) => ({
    column: Math.floor(cell / GRID.rows),
    row: cell % GRID.rows,
  })).toSorted((a, b) => rank(a.column, a.row) - rank(b.column, b.row));
  const middle = cells.filter(({ column }) => column === 0);
  // Only the middle column can make up an odd number.
  const inOrder = cells.flatMap((cell) => (cell.column === 0 ? [cell] : [cell, cell]));
  let inMiddle = inOrder.slice(0, count).filter(({ column }) => column === 0).length;
  if ((count - inMiddle) % 2 === 1) inMiddle += inMiddle > 0 ? -1 : 1;
  const pairs = cells.filter(({ column }) => column > 0).slice(0, (count - inMiddle) / 2);
  const mirrors = pairs.map(({ column, row }) => ({ column: -column, row }));
  return [...middle.slice(0, inMiddle), ...pairs, ...mirrors]
    .map(({ column, row }) => ({ x: column * PITCH.x, y: -row * PITCH.y + 0 }))
    .toSorted((a, b) => b.y - a.y || a.x - b.x);
}
