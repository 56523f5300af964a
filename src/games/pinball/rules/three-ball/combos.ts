// Shots that follow one another quickly.
import { ticks } from '../../../../sim/time';
import { madeAmong } from '../table/shots';
import { pay } from '../tick';
import type { Feature } from './feature';

const LONGEST_PAID_COMBO = 5;

export const COMBOS: Feature = {
  onEvent(tick, { turn: { combo, multiball } }, event) {
    const { combos } = tick.table.rules;
    // With several balls, two shots in a row show no skill.
    if (!combos || multiball || !madeAmong(tick.table, event, combos.shots)) return;
    const now = tick.state.tick;
    combo.count = now < combo.until ? combo.count + 1 : 1;
    combo.until = now + ticks(combos.seconds);
    if (combo.count === 1) return;
    const points = combos.score * Math.min(LONGEST_PAID_COMBO, combo.count - 1);
    pay(tick, 'combo', event, points, combo.count);
  },
};
