// The main flippers move the lit lamps of each group that `rotates`, to their own side.
import { itemAt } from '../../../../sim/data';
import type { Feature } from './feature';

export const LANE_CHANGE: Feature = {
  onEvent({ state, table }, _threeBall, { type, index }) {
    const flipper = type === 'flipperUp' && itemAt(table.flippers, index);
    if (!flipper || !table.mainFlippers.includes(flipper)) return;
    for (const [group, lit] of state.groups.entries()) {
      if (!itemAt(table.rules.groups, group).rotates) continue;
      if (flipper.side < 0) lit.push(...lit.splice(0, 1));
      else lit.unshift(...lit.splice(-1));
    }
  },
};
