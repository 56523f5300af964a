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

export const BONUS: Feature = {
  onEvent({ table }, { turn: { tallies } }, event) {
    if (!event.shot) return;
    for (const [line, { of }] of table.bonusItems.entries())
      if (madeAmong(table, event, of)) tallies[line] = itemAt(tallies, line) + 1;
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
