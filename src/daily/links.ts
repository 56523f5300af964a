// The daily challenge's addresses.
import { checkGame } from '../games/catalogue';
import { readRunOptions, withOptions, type Target } from '../session/links';
import { describe, messageOf } from '../sim/checks';
import { checkDate } from './dates';
import { dailyOn, type Daily } from './schedule';

export const TODAY_LINK = '#/daily';
const TARGET_OPTIONS = ['beat', 'against', 'time'];
const OPTIONS = ['date', 'run', 'kept', ...TARGET_OPTIONS];

export function linkToDay(date: string): string {
  return withOptions(TODAY_LINK, { date });
}

export interface DailyLink {
  daily: Daily;
  beat: Target | null;
  /** Then it is today's, and the rest of the link is dropped, since that was about another day. */
  hasBadDate: boolean;
  problems: string[];
}

export function readDailyLink(query: URLSearchParams, today: string): DailyLink {
  let daily: Daily;
  try {
    daily = dailyOn(checkDate(query.getAll('date').at(-1) ?? today));
  } catch (error) {
    const problems = [`${messageOf(error)} This is today’s challenge.`];
    return { daily: dailyOn(today), beat: null, hasBadDate: true, problems };
  }
  const target = new URLSearchParams([...query].filter(([name]) => TARGET_OPTIONS.includes(name)));
  const { options, problems } = readRunOptions(target, checkGame(daily.twist.game), {});
  const unknown = [...query.keys()].find((name) => !OPTIONS.includes(name));
  if (unknown)
    problems.push(`Unknown link option ${describe(unknown)}. A daily challenge is set by "date".`);
  return { daily, beat: options.beat, hasBadDate: false, problems };
}
