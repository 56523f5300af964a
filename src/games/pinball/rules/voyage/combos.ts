// Ramps and orbits that follow one another quickly.
import { ticks } from '../../../../sim/time';
import { pay } from '../tick';
import type { Feature } from './feature';
import { isAmong, LOOPS, shotOf } from './shots';

export const COMBO_SECONDS = 5;
const COMBO_POINTS = 50_000;
const LONGEST_PAID = 5;

export const COMBOS: Feature = {
  onEvent(tick, { turn: { combo, multiball } }, event) {
    // With several balls, two shots in a row show no skill.
    if (multiball || !isAmong(LOOPS, shotOf(event))) return;
    const now = tick.state.tick;
    combo.count = now < combo.until ? combo.count + 1 : 1;
    combo.until = now + ticks(COMBO_SECONDS);
    if (combo.count === 1) return;
    const points = COMBO_POINTS * Math.min(LONGEST_PAID, combo.count - 1);
    pay(tick, 'combo', event, points, combo.count);
  },
};
