// A hexagonal grid in the hub's turning frame. The hub is cell (0, 0), and each row sits half a
// cell further right than the one below it.
import type { Point } from '../../../sim/math';

export interface Cell {
  readonly column: number;
  readonly row: number;
}

export const HUB_CELL: Cell = { column: 0, row: 0 };
const ROW_HEIGHT = Math.sqrt(3) / 2;
/** More than the tank can hold in a row. */
const KEYS_PER_ROW = 64;
/** Scratch space, by key, with the hub in the middle. The aim line needs it in every frame. */
const TAKEN = new Uint8Array(KEYS_PER_ROW * KEYS_PER_ROW);
const HUB_PLACE = TAKEN.length / 2;

export const STEPS: readonly Cell[] = [
  { column: 1, row: 0 },
  { column: 0, row: 1 },
  { column: -1, row: 1 },
  { column: -1, row: 0 },
  { column: 0, row: -1 },
  { column: 1, row: -1 },
];

export function cellX({ column, row }: Cell): number {
  return column + row / 2;
}

export function cellY({ row }: Cell): number {
  return row * ROW_HEIGHT;
}

/** Keys add as cells do: a neighbour's key is the cell's key plus the step's. */
export function keyOf({ column, row }: Cell): number {
  return column + row * KEYS_PER_ROW;
}

/** Always a whole number, so cells that are equally far from the hub compare as equal. */
export function squaredDistance({ column, row }: Cell): number {
  return column * column + column * row + row * row;
}

export function squaredSpan(from: Cell, to: Cell): number {
  return squaredDistance({ column: to.column - from.column, row: to.row - from.row });
}

export function byKey<Each extends Cell>(cells: readonly Each[]): Map<number, Each> {
  const map = new Map<number, Each>();
  for (const cell of cells) map.set(keyOf(cell), cell);
  return map;
}

/** The `count` cells nearest to the hub, nearest first. */
export function cellsAroundHub(count: number): Cell[] {
  const span = Math.ceil(Math.sqrt(count));
  const cells: Cell[] = [];
  for (let row = -span; row <= span; row++) {
    for (let column = -span; column <= span; column++) cells.push({ column, row });
  }
  return cells.sort((a, b) => squaredDistance(a) - squaredDistance(b)).slice(1, count + 1);
}

/** Of the free cells that touch the hub or a taken cell, the nearest to a point. */
export function nearestFreeCell(taken: readonly Cell[], point: Point): Cell {
  const anchors = [HUB_CELL, ...taken];
  TAKEN.fill(0);
  for (const anchor of anchors) TAKEN[keyOf(anchor) + HUB_PLACE] = 1;
  let nearest = HUB_CELL;
  let least = Infinity;
  for (const anchor of anchors) {
    for (const step of STEPS) {
      const x = cellX(anchor) + cellX(step) - point.x;
      const y = cellY(anchor) + cellY(step) - point.y;
      if (x * x + y * y >= least || TAKEN[keyOf(anchor) + keyOf(step) + HUB_PLACE]) continue;
      least = x * x + y * y;
      nearest = { column: anchor.column + step.column, row: anchor.row + step.row };
    }
  }
  return nearest;
}
