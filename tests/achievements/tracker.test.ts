import { describe, expect, test } from 'vitest';
import { scrubTo } from '../../src/session/rewind';
import { ToastQueue } from '../../src/ui/achievements/toast-queue';
import { openTracked } from './tracked';

const openPuzzle = (options) => openTracked('spinner', 'puzzle', 'cherries', options);

test('a feat is stored in the middle of its run, once, and is listed for that run alone', async () => {
  const { session, tracker, startOn, play, heard, earned } = await openTracked(
    'spinner',
    'classic',
  );
  startOn(1);
  play('expert', 25);
  expect([session.phase, earned()]).toEqual(['playing', ['spinner/round']]);
  expect(tracker.earnedBy(session.attempt)).toHaveLength(1);
  startOn(1);
  play('expert', 25);
  expect(heard).toEqual([['spinner/round']]);
  expect(tracker.earnedBy(session.attempt)).toEqual([]);
});

test('a run that is first judged after it was quit has missed nothing', async () => {
  const { session, tracker, startOn, earned } = await openTracked('spinner', 'classic');
  startOn(1);
  const { attempt, run } = session;
  const bot = run.rules.bot('expert', 1);
  while (run.seconds < 25) {
    bot.play(run.state, run.tuning, run.input);
    session.advance(1 / 240, Infinity);
  }
  session.quit();
  tracker.judgeRun(attempt);
  expect(earned()).toEqual(['spinner/round']);
});

test('a replay does not count the events again', async () => {
  const { session, play, advance } = await openPuzzle();
  session.start();
  play('expert', 60);
  const tallies = { ...session.ranking.tallies };
  session.startReplay();
  while (session.replay.value) advance(0.1);
  expect(session.ranking.tallies).toEqual(tallies);
});

test('a finished run does not bring back what is erased', async () => {
  const { session, save, tracker, play, judge, earned } = await openPuzzle();
  session.start();
  play('expert', 60);
  expect(earned()).toEqual(['spinner/two-shots']);
  save.storage.erase(false);
  judge();
  tracker.judgeSave();
  expect(earned()).toEqual([]);
});

describe('the same win earns no feat', () => {
  test.each([
    ['for a bot', (session) => session.start('expert')],
    ['for arcade.input', (session) => (session.start(), session.holdActions([]))],
    ['in slow motion', (session) => (session.start(), session.ranking.unrank('slowed'))],
    ['for the showcase', (session) => (session.start(), session.takeOver())],
    ['for a recording', (session) => (session.start(), session.takeOver('recording'))],
    [
      'in a contest',
      (session) => {
        session.start();
        const [list, medalFor, dayPlayed] = ['daily/2027-01-01', () => 0, () => undefined];
        session.attempt.contest = { list, medalFor, dayPlayed };
      },
    ],
    [
      'on a stage of one’s own',
      (session) => {
        const { stage } = session.loaded;
        session.loaded.stage = { ...stage, id: null, own: { version: 'abc' } };
        session.start();
      },
    ],
  ])('%s', async (_, start) => {
    const { session, tracker, play, advance, judge, earned } = await openPuzzle();
    start(session);
    if (session.run.skill) advance(60);
    else play('expert', 60);
    judge();
    tracker.judgeSave();
    expect(session.run.report()).toMatchObject({ outcome: 'won', facts: { shots: 2 } });
    expect(earned()).toEqual([]);
  });
});

describe('discoveries', () => {
  function tuneAndRewind({ session, advance, judge }) {
    advance(1);
    session.tune({ gravity: session.options.tuning.gravity + 0.1 });
    scrubTo(session, 10);
    session.resume();
    judge();
  }

  test('a knob and a rewind count in an unranked run', async () => {
    const opened = await openTracked('pinball', 'one-ball', 'astro', { seed: 5 });
    opened.session.start();
    tuneAndRewind(opened);
    expect(opened.earned()).toEqual(['arcade/knob', 'arcade/rewind']);
  });

  test.each([
    ['a bot', (session) => session.start('expert')],
    ['a program', (session) => session.startForProgram()],
  ])('but not in that of %s', async (_, start) => {
    const opened = await openTracked('pinball', 'one-ball', 'astro');
    start(opened.session);
    tuneAndRewind(opened);
    expect(opened.earned()).toEqual([]);
  });

  test.each([
    [100, true],
    [1e6, false],
  ])('a ghost of %i points must be beaten', async (score, isEarned) => {
    const beat = { score };
    const { session, play, earned } = await openPuzzle({ beat });
    session.start();
    session.attempt.challenge.rival = { beat };
    play('expert', 60);
    expect(earned().includes('arcade/ghost')).toBe(isEarned);
  });

  test('the editor reports its own', async () => {
    const { tracker, heard } = await openPuzzle();
    tracker.discover('editor');
    tracker.discover('editor');
    expect(heard).toEqual([['arcade/editor']]);
  });
});

test('toasts take turns, and a crowd shares one', () => {
  const queue = new ToastQueue();
  const next = () => (queue.showNext(), queue.shown.value);
  queue.add(['a', 'b']);
  expect([queue.shown.value, next(), next()]).toEqual([['a'], ['b'], null]);
  queue.add(['c', 'd', 'e']);
  expect([queue.shown.value, next()]).toEqual([['c', 'd', 'e'], null]);
});
