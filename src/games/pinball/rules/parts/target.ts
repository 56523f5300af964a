// What the parts that score by being hit have in common.
import { itemAt } from '../../../../sim/data';
import { ticks } from '../../../../sim/time';
import { SOFTEST_KNOCK } from '../hits';
import type { Shape } from '../physics/shapes';
import type { Solid, Table } from '../table/table';
import { addSolid } from './kind';

/** Half the thickness of a drop or stand-up target. */
export const TARGET_RADIUS = 2;
/** Touches of one part that follow closer than this are one hit. */
const HIT_COOLDOWN = ticks(0.03);

/** `onHit` is called once for each hit. A kicker fires at any touch, and the rest need a knock. */
export function addTarget(
  table: Table,
  shapes: readonly Shape[],
  solid: Solid,
  onHit: NonNullable<Solid['onHit']>,
): void {
  const target = table.targetCount++;
  addSolid(table, shapes, {
    ...solid,
    onHit(tick, ball, speed) {
      const { state } = tick;
      if (solid.kicker) state.kicks[solid.kicker]++;
      else if (speed < SOFTEST_KNOCK) return;
      if (state.tick - itemAt(state.hitAt, target) < HIT_COOLDOWN) return;
      state.hitAt[target] = state.tick;
      onHit(tick, ball, speed);
    },
  });
}
