// What a ball has done is counted out, line by line, when it is lost.
import { ticks } from '../../../../sim/time';
import type { EventType } from '../events';
import { SAUCER_CENTRE } from '../saucer';
import { pay, report } from '../tick';
import type { Feature } from './feature';
import type { Turn } from './state';
import { nextBall } from './trough';

export const BONUS_ITEMS = [
  { tally: 'loops', label: 'Loops', each: 10_000 },
  { tally: 'targets', label: 'Targets', each: 2000 },
  { tally: 'missions', label: 'Missions', each: 100_000 },
] as const;
const TALLIED: Partial<Record<EventType, keyof Turn['tallies']>> = {
  rampMade: 'loops',
  orbit: 'loops',
  dropTarget: 'targets',
  standup: 'targets',
  missionDone: 'missions',
};
/** For playing the ball at all. */
export const BASE_BONUS = 5000;
const LINE = ticks(0.7);
const TOTAL = ticks(1.3);
/** Holding both flippers counts this many times as fast. */
const HURRY = 4;

export function bonusOf({ tallies, multiplier }: Turn): number {
  const sum = BONUS_ITEMS.reduce(
    (total, { tally, each }) => total + tallies[tally] * each,
    BASE_BONUS,
  );
  return sum * multiplier;
}

export const BONUS: Feature = {
  onEvent(_tick, { turn }, { type }) {
    const tally = TALLIED[type];
    if (tally) turn.tallies[tally]++;
  },
  update(tick, voyage) {
    const { state } = tick;
    const { turn } = voyage;
    const { count } = turn;
    if (!count) return;
    if (state.flippers.every(({ powered }) => powered)) count.until -= HURRY - 1;
    if (state.tick < count.until) return;
    if (turn.isTilted || count.line === BONUS_ITEMS.length) return nextBall(tick, voyage);
    count.line = BONUS_ITEMS.findIndex(
      ({ tally }, line) => line > count.line && turn.tallies[tally] > 0,
    );
    if (count.line >= 0) {
      count.until = state.tick + LINE;
      return report(tick, 'bonusCount', SAUCER_CENTRE, count.line);
    }
    count.line = BONUS_ITEMS.length;
    count.until = state.tick + TOTAL;
    pay(tick, 'bonus', SAUCER_CENTRE, bonusOf(turn), turn.multiplier);
  },
};
