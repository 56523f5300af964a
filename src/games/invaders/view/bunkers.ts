import type { Point } from '../../../sim/math';
import type { Sprite } from '../drawings';
import { BLOCK, blockCentre, BUNKER_COLUMNS, stands, WHOLE_ROWS } from '../rules/bunkers';
import type { Bunker } from '../rules/state';
import type { DrawContext } from './draw-context';
import type { RecentEvents } from './recent-events';
import { Voxels } from './voxels';
import type { Moment } from './scene-builder';

/** One frame for each state of a block: plain, lit, and scorched. */
const BLOCKS: Sprite = {
  frames: [['a'], ['b'], ['c']],
  paints: {
    a: { colour: '#2078e0', depth: 1.5, glow: 0.25 },
    b: { colour: '#30c8ff', depth: 1.6, glow: 0.8 },
    c: { colour: '#3450a0', depth: 1.2, glow: 0.3 },
  },
};
const STRIPE_ROW = 2;
const MOST_BUNKERS = 3;
const EMBERS = { seconds: 2.4, reach: 1 };

function isHole(rows: readonly number[], column: number, row: number): boolean {
  return stands(WHOLE_ROWS, column, row) && !stands(rows, column, row);
}

/** How brightly a fresh chip makes a block glow, from 0 to 1. */
function emberAt(recent: RecentEvents, time: number, at: Point): number {
  return Math.max(0, 1 - recent.ageNear('chip', time, at, EMBERS.reach) / EMBERS.seconds);
}

function isBesideHole({ rows }: Bunker, column: number, row: number): boolean {
  return (
    isHole(rows, column - 1, row) ||
    isHole(rows, column + 1, row) ||
    isHole(rows, column, row - 1) ||
    isHole(rows, column, row + 1)
  );
}

function drawBunker({ recent }: DrawContext, moment: Moment, bunker: Bunker, blocks: Voxels): void {
  const at = { x: 0, y: 0 };
  for (let row = 0; row < bunker.rows.length; row++) {
    for (let column = 0; column < BUNKER_COLUMNS; column++) {
      if (!stands(bunker.rows, column, row)) continue;
      blockCentre(bunker, column, row, at);
      const isScorched = isBesideHole(bunker, column, row);
      const isLit = row === STRIPE_ROW || !stands(WHOLE_ROWS, column, row + 1);
      blocks.pose.z = isScorched ? 2 : Number(isLit);
      if (isScorched) blocks.fate.w = emberAt(recent, moment.time, at);
      blocks.put(at);
    }
  }
}

export function buildBunkers(context: DrawContext): void {
  const blocks = new Voxels(
    context.builder,
    BLOCKS,
    BLOCK,
    MOST_BUNKERS * BUNKER_COLUMNS * WHOLE_ROWS.length,
  );
  context.builder.animate((moment) => {
    for (const bunker of moment.state.bunkers) drawBunker(context, moment, bunker, blocks);
    blocks.commit();
  });
}
