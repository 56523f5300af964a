// The flippers move the lit S-U-N lanes, and lighting all three raises the bonus multiplier.
import { itemAt } from '../../../../sim/data';
import { SIDES } from '../table/layout';
import { pay, report } from '../tick';
import type { Feature } from './feature';

export const TOP_MULTIPLIER = 5;
const POINTS_AT_THE_TOP = 100_000;

export const TOP_LANES: Feature = {
  onEvent(tick, { turn }, event) {
    const { state } = tick;
    if (event.type === 'flipperUp' && state.rolloversLit.includes(true)) {
      const lit = state.rolloversLit;
      const step = itemAt(SIDES, event.index);
      state.rolloversLit = lit.map((_, lane) =>
        itemAt(lit, (lane - step + lit.length) % lit.length),
      );
    } else if (event.type === 'rolloversDone') {
      if (turn.multiplier < TOP_MULTIPLIER) report(tick, 'multiplier', event, ++turn.multiplier);
      else pay(tick, 'multiplier', event, POINTS_AT_THE_TOP, TOP_MULTIPLIER);
    }
  },
};
