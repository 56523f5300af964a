// What the save holds of the daily challenges.
import type { Save, ScoreEntry } from '../save/save';
import { DAILY } from '../save/score-lists';
import { toMedal } from '../save/medals';
import { dayNumber } from './dates';
import type { Daily } from './schedule';

export interface Streak {
  /** It is alive until a whole day has been missed. */
  present: number;
  best: number;
  hasToday: boolean;
}

export function listFor({ date }: Daily): string {
  return DAILY + date;
}

export function medalOn(save: Save, daily: Daily): number {
  return toMedal(save.medal(daily.twist.game, listFor(daily)));
}

export function bestOn(save: Save, daily: Daily): ScoreEntry | null {
  return save.best(daily.twist.game, listFor(daily));
}

/** The dates that have a run to continue, newest run first. */
export function waitingDates(save: Save): string[] {
  return save.runs.all.flatMap(({ earnings: { list } }) =>
    list?.startsWith(DAILY) ? list.slice(DAILY.length) : [],
  );
}

export function streakOf(daysPlayed: readonly string[], today: string): Streak {
  const days = new Set(daysPlayed.map(dayNumber).filter(Number.isInteger));
  const lengthUpTo = (last: number): number => {
    let length = 0;
    while (days.has(last - length)) length++;
    return length;
  };
  const now = dayNumber(today);
  const ends = [...days].filter((day) => !days.has(day + 1));
  return {
    present: lengthUpTo(now) || lengthUpTo(now - 1),
    best: ends.reduce((best, end) => Math.max(best, lengthUpTo(end)), 0),
    hasToday: days.has(now),
  };
}
