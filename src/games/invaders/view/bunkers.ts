import type { Sprite } from '../drawings';
import { BLOCK, blockCentre, BUNKER_COLUMNS, stands, WHOLE_ROWS } from '../rules/bunkers';
import type { Bunker } from '../rules/state';
import type { Props } from './props';
import { Voxels } from './voxels';
import type { Moment } from './workshop';

/** A block of each look is a frame: plain, lit, and scorched. */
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

function isBesideHole({ rows }: Bunker, column: number, row: number): boolean {
  const isHole = (across: number, up: number): boolean =>
    stands(WHOLE_ROWS, column + across, row + up) && !stands(rows, column + across, row + up);
  return isHole(-1, 0) || isHole(1, 0) || isHole(0, -1) || isHole(0, 1);
}

function drawBunker({ recent }: Props, moment: Moment, bunker: Bunker, blocks: Voxels): void {
  for (const row of bunker.rows.keys()) {
    for (let column = 0; column < BUNKER_COLUMNS; column++) {
      if (!stands(bunker.rows, column, row)) continue;
      const at = blockCentre(bunker, column, row);
      const isScorched = isBesideHole(bunker, column, row);
      const isLit = row === STRIPE_ROW || !stands(WHOLE_ROWS, column, row + 1);
      blocks.pose.z = isScorched ? 2 : Number(isLit);
      if (isScorched) {
        recent.each('chip', moment.time, EMBERS.seconds, ({ x, y }, age) => {
          if (Math.hypot(x - at.x, y - at.y) < EMBERS.reach)
            blocks.fate.w = 1 - age / EMBERS.seconds;
        });
      }
      blocks.put(at);
    }
  }
}

export function buildBunkers(props: Props): void {
  const blocks = new Voxels(
    props.shop,
    BLOCKS,
    BLOCK,
    MOST_BUNKERS * BUNKER_COLUMNS * WHOLE_ROWS.length,
  );
  props.shop.animate((moment) => {
    for (const bunker of moment.state.bunkers) drawBunker(props, moment, bunker, blocks);
    blocks.commit();
  });
}
