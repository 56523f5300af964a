import { createHash } from 'node:crypto';
import { afterEach, expect, test, vi } from 'vitest';
import { addDays, checkDate, today, weekdayOf } from '../../src/daily/dates';
import { readDailyLink } from '../../src/daily/links';
import { goalFor, medalFor } from '../../src/daily/medals';
import { streakOf } from '../../src/daily/progress';
import { resultLine } from '../../src/daily/result-line';
import { dailyOn, ERAS } from '../../src/daily/schedule';
import { checkGame, checkMode, checkStage } from '../../src/games/catalogue';
import { splitLink } from '../../src/session/links';
import { fittedTuning } from '../../src/sim/knobs';

/** Of each era's choices over five years, by its first date. A line is added with its era, and never changed. */
const PINS = {
  '2026-12-28': 'f9c9e2a8090790d2',
};

const datesFrom = (first, length) => Array.from({ length }, (_, index) => addDays(first, index));

afterEach(() => vi.unstubAllEnvs());

test('no released choice has changed', () => {
  const pins = ERAS.map(({ from }, index) => {
    const choices = datesFrom(addDays(from, -365), 5 * 365).map((date) => {
      const { seed, twist } = dailyOn(date, ERAS.slice(0, index + 1));
      const knobs = Object.entries(twist.tuning).toSorted(([a], [b]) => (a < b ? -1 : 1));
      return [date, seed, twist.game, twist.mode, twist.stage, knobs, twist.medals];
    });
    return [from, createHash('sha256').update(JSON.stringify(choices)).digest('hex').slice(0, 16)];
  });
  expect(Object.fromEntries(pins)).toEqual(PINS);
  expect(dailyOn('2027-01-25')).toMatchObject({
    theme: 'Moon Monday',
    seed: 3444706210,
    twist: { name: 'Lunar Table', game: 'pinball', stage: 'astro', tuning: { gravity: 0.45 } },
  });
});

test('a new era changes the days from its date on, and none before', () => {
  const last = ERAS.at(-1);
  const added = { ...last, from: addDays(last.from, 70), twists: last.twists.toReversed() };
  const eras = [...ERAS, added];
  for (const date of datesFrom(addDays(added.from, -400), 400))
    expect(dailyOn(date, eras)).toEqual(dailyOn(date));
  expect(dailyOn(added.from, eras).twist).toBe(last.twists.at(-1));
});

test('eras are whole weeks in order, and no two days in a row have one game or one seed', () => {
  const starts = ERAS.map(({ from }) => checkDate(from));
  expect(starts).toEqual([...new Set(starts)].toSorted());
  for (const { from, themes, twists } of ERAS) {
    expect([weekdayOf(from), themes.length, twists.length % 7]).toEqual([0, 7, 0]);
    const days = datesFrom(addDays(from, -100), 800).map((date) => dailyOn(date));
    expect(days.filter((day, index) => day.twist.game === days[index + 1]?.twist.game)).toEqual([]);
    expect(new Set(days.map(({ seed }) => seed)).size).toBe(days.length);
  }
});

test('this release can play every twist exactly as it is written', async () => {
  for (const { name, game: id, mode, stage, tuning, medals } of ERAS.flatMap((era) => era.twists)) {
    const game = checkGame(id);
    const { knobs } = await game.loadRules(stage, mode);
    expect(checkStage(game, checkMode(game, mode), stage ?? undefined), name).toBe(stage);
    expect(fittedTuning(knobs, tuning), name).toMatchObject(tuning);
    expect(0 < medals[0] && medals[0] < medals[1] && medals[1] < medals[2], name).toBe(true);
  }
});

test.each([
  ['Pacific/Kiritimati', '2027-02-01'],
  ['Europe/London', '2027-01-31'],
  ['Pacific/Pago_Pago', '2027-01-30'],
])('in %s today is the local date, and a date is the same challenge', (zone, date) => {
  const usual = dailyOn('2027-03-28');
  vi.stubEnv('TZ', zone);
  expect(today(new Date('2027-01-31T10:30:00Z'))).toBe(date);
  expect(dailyOn('2027-03-28')).toEqual(usual);
  expect(usual.theme).toBe('Showdown Sunday');
});

const read = (link) => readDailyLink(splitLink(link).query, '2027-01-31');

test.each(['0000-01-01', '1969-12-31', '2028-02-29', '9999-12-31'])('%s opens', (date) => {
  expect(read(`#/daily?date=${date}.`)).toMatchObject({ daily: { date }, problems: [] });
});

test.each([
  ['2027-02-29', 'February 2027 has 28 days'],
  ['2027-04-00', 'April 2027 has 30 days'],
  ['2027-13-01', 'a year has 12 months'],
  ['31/1/2027', 'like 2027-01-31, not "31/1/2027"'],
  ['', 'like 2027-01-31'],
])('the date "%s" gets a message, and today’s challenge with nothing to beat', (date, cause) => {
  expect(read(`#/daily?date=${date}&beat=5`)).toMatchObject({
    daily: { date: '2027-01-31' },
    beat: null,
    problems: [expect.stringContaining(cause)],
  });
});

test('a link sets a result to beat, and none of the terms', () => {
  expect(read('#/daily?beat=11&against=9&time=80.5&seed=7')).toMatchObject({
    beat: { score: 11, against: 9, seconds: 80.5 },
    problems: [expect.stringContaining('"seed"')],
  });
});

test('a duel earns medals by its score, and then by its winning margin', () => {
  const twist = { medals: [6, 12, 19], tuning: { pointsToWin: 11 } };
  const medal = (score, against, outcome) => medalFor(twist, { score, against, outcome });
  expect([1, 2, 3].map((each) => goalFor(twist, each))).toEqual(['Score 6', 'Win', 'Win by 8']);
  expect([medal(5, 11, 'lost'), medal(6, 11, 'lost'), medal(10, 0, null)]).toEqual([0, 1, 1]);
  expect([medal(11, 10, 'won'), medal(11, 4, 'won'), medal(11, 3, 'won')]).toEqual([2, 2, 3]);
});

test('a streak lasts until a whole day is missed, and the best is kept', () => {
  const days = ['2027-01-05', ...datesFrom('2026-12-30', 4), '2027-01-04', 'damaged'];
  expect(streakOf(days, '2027-01-05')).toEqual({ present: 2, best: 4, hasToday: true });
  expect(streakOf(days, '2027-01-06')).toEqual({ present: 2, best: 4, hasToday: false });
  expect(streakOf(days, '2027-01-07')).toEqual({ present: 0, best: 4, hasToday: false });
});

test('a result is one line, which ends in its link', () => {
  const shared = { result: { score: 1204 }, medal: 2, streak: 3, address: 'https://a/#/daily' };
  expect(resultLine(dailyOn('2027-01-25'), shared)).toBe(
    'Afterglow Arcade daily, Jan 25, 2027 · Moon Monday: Lunar Table · 1,204 · 🥈 Silver · 🔥 3-day streak · https://a/#/daily',
  );
  const aided = resultLine(dailyOn('2027-01-25'), { ...shared, medal: null, streak: 0 });
  expect(aided).toContain('1,204 · Unranked · https');
});
