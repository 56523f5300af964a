// A bunker is a grid of blocks, and loses those around wherever it is struck.
import { itemAt } from '../../../sim/data';
import { length, type Point } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import { eventAt } from './events';
import type { Battle, BattlePlay, Bunker, Moving } from './state';
import { sweepBy } from './sweeps';

export const BLOCK = 0.26;
export const BUNKER_BOTTOM = 3.9;
/** From the bottom up: a shallow bowl under a flat deck. */
const DRAWING = [
  '....#######....',
  '..###########..',
  '.#############.',
  '###############',
  '###############',
  '.#############.',
  '...#########...',
];
export const BUNKER_COLUMNS = itemAt(DRAWING, 0).length;
export const BUNKER_HALF_WIDTH = (BUNKER_COLUMNS * BLOCK) / 2;
export const BUNKER_TOP = BUNKER_BOTTOM + DRAWING.length * BLOCK;
export const WHOLE_ROWS: readonly number[] = DRAWING.map((row) =>
  [...row].reduce((bits, mark, column) => (mark === '#' ? bits | (1 << column) : bits), 0),
);

const AROUND = [-2, -1, 0, 1, 2];

export function newBunker(x: number): Bunker {
  return { x, rows: [...WHOLE_ROWS] };
}

export function mendBunkers(state: Battle): void {
  state.bunkers = state.bunkers.map(({ x }) => newBunker(x));
}

export function stands(rows: readonly number[], column: number, row: number): boolean {
  return column >= 0 && column < BUNKER_COLUMNS && (((rows[row] ?? 0) >> column) & 1) === 1;
}

export function blockCentre(
  { x }: Bunker,
  column: number,
  row: number,
  centre = { x: 0, y: 0 },
): Point {
  centre.x = x - BUNKER_HALF_WIDTH + (column + 0.5) * BLOCK;
  centre.y = BUNKER_BOTTOM + (row + 0.5) * BLOCK;
  return centre;
}

export function isSolid({ bunkers }: Pick<Battle, 'bunkers'>, { x, y }: Point): boolean {
  const row = Math.floor((y - BUNKER_BOTTOM) / BLOCK);
  if (row < 0 || row >= DRAWING.length) return false;
  for (const bunker of bunkers)
    if (stands(bunker.rows, Math.floor((x - bunker.x + BUNKER_HALF_WIDTH) / BLOCK), row))
      return true;
  return false;
}

/** The way that the blocks around a place face: away from where most of them stand. */
export function normalAt(state: Battle, { x, y }: Point): Point {
  const sum = { x: 0, y: 0 };
  for (const across of AROUND) {
    for (const up of AROUND) {
      if (!isSolid(state, { x: x + across * BLOCK, y: y + up * BLOCK })) continue;
      sum.x -= across;
      sum.y -= up;
    }
  }
  const size = length(sum.x, sum.y);
  return size > 0 ? { x: sum.x / size, y: sum.y / size } : { x: 0, y: 1 };
}

export function sweepBunkers(state: Battle, mover: Moving): number {
  const travel = Math.abs(mover.vy) * TICK_SECONDS;
  if (mover.y - travel > BUNKER_TOP || mover.y + travel < BUNKER_BOTTOM) return Infinity;
  return sweepBy(mover, BLOCK / 2, state, isSolid);
}

/** Returns how many blocks fell. */
function erode({ bunkers }: Battle, at: Point, radius: number): number {
  let fallen = 0;
  const centre = { x: 0, y: 0 };
  for (const bunker of bunkers) {
    if (Math.abs(at.x - bunker.x) > BUNKER_HALF_WIDTH + radius) continue;
    for (const row of bunker.rows.keys()) {
      for (let column = 0; column < BUNKER_COLUMNS; column++) {
        const { x, y } = blockCentre(bunker, column, row, centre);
        if (!stands(bunker.rows, column, row) || length(x - at.x, y - at.y) > radius) continue;
        bunker.rows[row] = itemAt(bunker.rows, row) & ~(1 << column);
        fallen++;
      }
    }
  }
  return fallen;
}

export function chipBunker({ state, emit }: BattlePlay, at: Point, radius: number): void {
  emit(eventAt('chip', at, { amount: erode(state, at, radius) }));
}

/** An alien ploughs through whatever it touches. */
export function grindBunkers({ state, emit }: BattlePlay, alien: Point, radius: number): void {
  if (alien.y > BUNKER_TOP + radius) return;
  const amount = erode(state, alien, radius);
  if (amount > 1) emit(eventAt('chip', alien, { amount }));
}
