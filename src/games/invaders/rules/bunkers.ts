// A bunker is a grid of blocks, and loses those around wherever it is struck.
import { itemAt } from '../../../sim/data';
import { length, type Point } from '../../../sim/math';
import { eventAt } from './events';
import { ALIEN_RADIUS } from './field';
import type { Bunker, InvadersState, Moving, Play } from './state';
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

export function newBunker(x: number): Bunker {
  return { x, rows: [...WHOLE_ROWS] };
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

export function isSolid({ bunkers }: Pick<InvadersState, 'bunkers'>, { x, y }: Point): boolean {
  const row = Math.floor((y - BUNKER_BOTTOM) / BLOCK);
  if (row < 0 || row >= DRAWING.length) return false;
  for (const bunker of bunkers)
    if (stands(bunker.rows, Math.floor((x - bunker.x + BUNKER_HALF_WIDTH) / BLOCK), row))
      return true;
  return false;
}

export function sweepBunkers(state: InvadersState, mover: Moving): number {
  return sweepBy(mover, BLOCK / 2, state, isSolid);
}

/** Returns how many blocks fell. */
function erode({ bunkers }: InvadersState, at: Point, radius: number): number {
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

export function chipBunker({ state, emit }: Play, at: Point, radius: number): void {
  emit(eventAt('chip', at, { amount: erode(state, at, radius) }));
}

/** An alien ploughs through whatever it touches. */
export function grindBunkers({ state, emit }: Play, alien: Point): void {
  if (alien.y > BUNKER_TOP + ALIEN_RADIUS) return;
  const amount = erode(state, alien, ALIEN_RADIUS);
  if (amount > 1) emit(eventAt('chip', alien, { amount }));
}
