import { expect, test } from 'vitest';
import { pinball } from '../../src/games/pinball';
import { defaultTuning } from '../../src/sim/knobs';
import { openSession } from './open-session';

const rules = await pinball.loadRules();

function setUp(options) {
  const { session, save, advance, key } = openSession(pinball, rules, options);
  const plunge = () => {
    key('plunge', true);
    advance(1);
    key('plunge', false);
  };
  return { session, advance, key, plunge, scores: () => save.scores('pinball', 'one-ball') };
}

test('a plain run is ranked, and recorded once', () => {
  const { session, advance, plunge, scores } = setUp();
  session.start();
  plunge();
  advance(300);
  advance(5);
  expect(session).toMatchObject({
    phase: 'over',
    unranked: null,
    ranking: { newRecords: { entry: expect.any(Object) } },
  });
  expect(scores()).toMatchObject([{ score: session.run.report().score }]);
});

test.each([
  [
    'tuned',
    {},
    (session) => [
      session.start(),
      session.tune({ gravity: 2 }),
      session.tune(defaultTuning(rules.knobs)),
    ],
  ],
  ['tuned', {}, (session) => [session.tune({ gravity: 2 }), session.start()]],
  ['bot', {}, (session) => session.start('idle')],
  ['program', {}, (session) => [session.start(), session.holdActions([])]],
  ['seed', { seed: 7 }, (session) => session.start()],
])('a run is unranked and unrecorded when: %s', (reason, options, begin) => {
  const { session, advance, plunge, scores } = setUp(options);
  begin(session);
  plunge();
  advance(300);
  expect(session).toMatchObject({ phase: 'over', unranked: reason });
  expect(scores()).toEqual([]);
  session.startRanked();
  expect(session.unranked).toBeNull();
});

test('the demonstration behind the title records nothing', () => {
  const { session, advance, scores } = setUp();
  session.tune({ gravity: 9.81 });
  const first = session.run;
  for (let second = 0; second < 600 && session.run === first; second++) advance(1);
  expect(first.isOver).toBe(true);
  expect(session.phase).toBe('title');
  expect(scores()).toEqual([]);
});

test('a pause, and keys tapped during it, change nothing', () => {
  const [plain, paused] = [false, true].map((pauses) => {
    const { session, advance, plunge, key } = setUp({ seed: 3 });
    session.start();
    plunge();
    advance(0.503);
    if (pauses) {
      session.pause();
      for (const down of [true, false]) key('left', down);
      advance(5);
      session.resume();
      session.pause();
      session.resume();
    }
    advance(2);
    return session.run.report();
  });
  expect(paused).toEqual(plain);
});

test('a flipper that is held through a pause stays up', () => {
  const { session, advance, key } = setUp();
  session.start();
  key('left', true);
  advance(0.1);
  session.pause();
  session.resume();
  advance(0.1);
  expect(session.run.state.flippers[0].powered).toBe(true);
});

test('a restart leaves nothing of the last run', () => {
  const { session, advance, plunge } = setUp({ seed: 3 });
  session.start();
  advance(0.5);
  const fresh = session.run.report();
  plunge();
  while (session.run.report().score === 0) advance(0.1);
  session.holdActions(['left', 'plunge']);
  advance(0.2);
  session.start();
  advance(0.5);
  expect(session.run.report()).toEqual(fresh);
});
