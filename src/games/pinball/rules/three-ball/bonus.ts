// What a ball has done is counted out, line by line, when it is lost.
import { itemAt } from '../../../../sim/data';
import { ticks } from '../../../../sim/time';
import { madeAmong } from '../table/shots';
import type { Table } from '../table/table';
import { MID_FIELD } from '../table/units';
import { pay, report } from '../tick';
import type { Feature } from './feature';
import type { Turn } from './state';
import { nextBall } from './trough';

const LINE = ticks(0.7);
const TOTAL = ticks(1.3);
/** Holding both flippers counts this many times as fast. */
const HURRY = 4;

export function bonusOf({ bonusItems, rules }: Table, { tallies, multiplier }: Turn): number {
  const sum = bonusItems.reduce(
    (total, { each }, line) => total + itemAt(tallies, line) * each,
    rules.bonus.base,
  );
  return sum * multiplier;
}

/** How many items the bonus has. As it is counted out, they run down line by line. */
export function bonusSteps({ tallies, count }: Turn, now: number): number {
  let steps = 0;
  for (let line = Math.max(0, count?.line ?? 0); line < tallies.length; line++) {
    const share = line === count?.line ? Math.max(0, count.until - now) / LINE : 1;
    steps += Math.ceil(itemAt(tallies, line) * share);
  }
  return steps;
}

export const BONUS: Feature = {
  onEvent({ table }, { turn: { tallies } }, event) {
    if (!event.shot) return;
    for (const [line, { of, most = Infinity }] of table.bonusItems.entries())
      if (madeAmong(table, event, of)) tallies[line] = Math.min(most, itemAt(tallies, line) + 1);
  },
  update(tick, threeBall) {
    const { state, table } = tick;
    const { turn } = threeBall;
    const { count } = turn;
    if (!count) return;
    if (table.mainFlippers.every(({ index }) => itemAt(state.flippers, index).powered))
      count.until -= HURRY - 1;
    if (state.tick < count.until) return;
    if (turn.isTilted || count.line === turn.tallies.length) return nextBall(tick, threeBall);
    count.line = turn.tallies.findIndex((tally, line) => line > count.line && tally > 0);
    if (count.line >= 0) {
      count.until = state.tick + LINE;
      return report(tick, 'bonusCount', MID_FIELD, count.line);
    }
    count.line = turn.tallies.length;
    count.until = state.tick + TOTAL;
    pay(tick, 'bonus', MID_FIELD, bonusOf(table, turn), turn.multiplier);
  },
};
