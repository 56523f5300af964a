import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { contestFor } from '../../src/daily/contest';
import { medalFor } from '../../src/daily/medals';
import { bestOn, listFor, medalOn } from '../../src/daily/progress';
import { dailyOn } from '../../src/daily/schedule';
import { checkGame } from '../../src/games/catalogue';
import { dropRun, tidyWaitingRuns, waitingRun } from '../../src/session/waiting';
import { openSession, playByKeys } from '../session/open-session';

const [CHOMP, INVADERS] = ['2026-12-29', '2026-12-31'];

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${INVADERS}T23:59`) }));
afterEach(() => void vi.useRealTimers());

async function openDaily(date, store) {
  const daily = dailyOn(date);
  const game = checkGame(daily.twist.game);
  const rules = await game.loadRules(daily.twist.stage, daily.twist.mode);
  const contest = contestFor(daily, rules.knobs);
  const opened = openSession(game, rules, contest.terms, store);
  opened.session.next.contest = contest;
  return { ...opened, daily, game, rules };
}

test('a run is ranked in the day’s list, with its medal and streak, and in nothing else', async () => {
  const opened = await openDaily(INVADERS);
  const { session, save, daily } = opened;
  session.start();
  playByKeys(opened, 900);
  const summary = session.run.rules.summary(session.run.state);
  expect([session.phase, session.unranked]).toEqual(['over', null]);
  expect(session.run.setup).toMatchObject({ seed: daily.seed, tuning: daily.twist.tuning });
  expect(medalFor(daily.twist, summary)).toBeGreaterThan(0);
  const { scores, medals, daysPlayed, tallies, longest, settings } = save.storage.data;
  expect({ scores, medals, daysPlayed }).toEqual({
    scores: {
      invaders: { 'daily/2026-12-31': [expect.objectContaining({ score: summary.score })] },
    },
    medals: { invaders: { 'daily/2026-12-31': medalFor(daily.twist, summary) } },
    daysPlayed: [INVADERS],
  });
  expect([tallies, longest, settings.modes]).toEqual([undefined, undefined, undefined]);
});

test('another day keeps its result but adds no streak, and a duel is listed only if played out', async () => {
  const opened = await openDaily(CHOMP);
  const { session, save, daily, advance } = opened;
  session.start();
  advance(10);
  session.start();
  expect(bestOn(save, daily)).toBeNull();
  advance(200);
  expect(bestOn(save, daily)).toMatchObject({ against: 11, outcome: 'lost' });
  expect([medalOn(save, daily), save.daysPlayed]).toEqual([0, []]);
});

test.each([
  ['a knob', (session) => session.tune({ gravity: 3 })],
  ['a mode', (session) => session.next.setMode('pilot')],
  ['gear', (session) => session.next.toggleGear('fast-ship')],
  ['the prediction', (session) => session.assist({ isPredicting: true })],
])('%s takes it off, and Play ranked brings the day’s terms back', async (_, change) => {
  const { session, save, daily, advance } = await openDaily(INVADERS);
  change(session);
  session.start();
  advance(5);
  expect([session.unranked !== null, session.couldBeRanked]).toEqual([true, true]);
  session.startRanked();
  expect([session.unranked, save.daysPlayed]).toEqual([null, []]);
  const { mode } = daily.twist;
  // Elasticity is newer than this era.
  const tuning = { ...daily.twist.tuning, elasticity: 0 };
  expect(session.run.setup).toEqual({ seed: daily.seed, mode, tuning, loadout: [] });
});

test('a run waits apart from the game’s own, and counts for its day when continued after midnight', async () => {
  const first = await openDaily(INVADERS);
  first.session.start();
  playByKeys(first, 10);
  first.session.leave();
  vi.setSystemTime(new Date('2027-01-01T00:10'));
  const { session, save, game, daily, advance } = await openDaily(INVADERS, first.store);
  expect(waitingRun(save, game)).toBeUndefined();
  expect(session.continueRun(waitingRun(save, game, listFor(daily)).id)).toBe(true);
  expect(session.run.report()).toEqual(first.session.run.report());
  session.resume();
  advance(300);
  expect([session.phase, session.unranked, save.daysPlayed]).toEqual(['over', null, [INVADERS]]);
  expect(Object.keys(save.storage.data.scores.invaders)).toEqual([listFor(daily)]);
});

test('waiting dailies push out no usual run, and one that is dropped goes in its own list', async () => {
  const { game, rules, store, save } = await openDaily(INVADERS);
  const dates = [INVADERS, '2027-01-04', '2027-01-08', '2027-01-12'];
  const others = await Promise.all(dates.map((date) => openDaily(date, store)));
  for (const opened of [openSession(game, rules, {}, store), ...others]) {
    vi.advanceTimersByTime(1000);
    opened.session.start();
    playByKeys(opened, 6);
    opened.session.leave();
  }
  save.refresh();
  tidyWaitingRuns(save, expect.unreachable);
  expect(waitingRun(save, game)).toBeDefined();
  dropRun(save, game, waitingRun(save, game, 'daily/2027-01-12').id);
  expect(Object.keys(save.storage.data.scores.invaders)).toEqual([
    'daily/2026-12-31',
    'daily/2027-01-12',
  ]);
  expect(save.daysPlayed).toEqual([INVADERS]);
});
