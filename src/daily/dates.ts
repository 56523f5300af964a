// A date is text such as `2027-01-31`, which is the same day in every time zone. Sums are done in UTC, which has no summer time.
import { describe } from '../sim/checks';

const DAY_MILLISECONDS = 24 * 3600 * 1000;
export const WEEK = 7;

/** On the player's own calendar. */
export function today(now = new Date()): string {
  return dateOf(Math.floor((now.getTime() - now.getTimezoneOffset() * 60_000) / DAY_MILLISECONDS));
}

/** Days since 1 January 1970. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MILLISECONDS;
}

function dateOf(day: number): string {
  return new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return dateOf(dayNumber(date) + days);
}

/** From 0 for Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + WEEK - 1) % WEEK;
}

/** The first of the month that is `step` months after this date's. */
export function monthStart(date: string, step = 0): string {
  const first = new Date(`${date.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + step);
  return first.toISOString().slice(0, 10);
}

export function datesInMonth(date: string): string[] {
  const dates = Array.from({ length: 31 }, (_, index) => addDays(monthStart(date), index));
  return dates.filter((each) => each.startsWith(date.slice(0, 7)));
}

export function spellDate(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString('en-US', { ...options, timeZone: 'UTC' });
}

export function checkDate(text: string): string {
  if (!/^\d{4}-\d\d-\d\d$/.test(text))
    throw new Error(`The date must be written like 2027-01-31, not ${describe(text)}.`);
  const month = Number(text.slice(5, 7));
  if (month < 1 || month > 12) throw new Error(`There is no date ${text}: a year has 12 months.`);
  const dates = datesInMonth(text);
  if (dates.includes(text)) return text;
  const name = spellDate(monthStart(text), { month: 'long', year: 'numeric' });
  throw new Error(`There is no date ${text}: ${name} has ${dates.length} days.`);
}
