import { expect, test } from 'vitest';
import { FrameClock } from '../../src/app/frame-clock';
import { pinball } from '../../src/games/pinball';
import { selectionFor } from '../../src/session/selection';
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
  ['bot', {}, (session) => session.startForProgram('idle')],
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

test.each([
  ['in a pause, and up again', null, false],
  ['for one tick', 'slowed', true],
])('a game speed that is turned down %s leaves the run unranked: %s', (_, reason, plays) => {
  const { session, advance, speed } = openSession(pinball, rules);
  session.start();
  advance(1);
  if (!plays) session.pause();
  speed.value = 0.5;
  advance(1 / 120);
  speed.value = 1;
  session.resume();
  advance(1);
  expect(session.unranked).toBe(reason);
});

const frames = (count, milliseconds) => Array(count).fill(milliseconds);

test.each([
  ['250 ms apart for four seconds', 'lagging', frames(16, 250)],
  ['late by turns', 'lagging', frames(20, [300, 17]).flat()],
  ['250 ms apart for one second', null, [...frames(4, 250), ...frames(60, 17)]],
  ['stalled once for a minute', null, [17, 60_000, 17]],
  ['stalled every five seconds', null, frames(20, [...frames(50, 100), 900]).flat()],
  ['at 10 a second', null, frames(600, 100)],
])('with frames %s a run is unranked: %s', (_, reason, gaps) => {
  const { session } = openSession(pinball, rules);
  const clock = new FrameClock();
  session.start();
  let now = 0;
  for (const gap of [0, ...gaps]) session.advance(clock.elapsed((now += gap)), now);
  expect([session.phase, session.unranked]).toEqual(['playing', reason]);
});

test('a score of 0 counts as a game, and is no record', () => {
  const { session, advance, save } = openSession(pinball, rules);
  session.start();
  advance(5);
  session.quit();
  expect([save.tallies('pinball').games, save.scores('pinball', 'one-ball')]).toEqual([1, []]);
});

test("the title recalls a person's last mode, and not a program's", () => {
  const first = openSession(pinball, rules, { mode: 'three-ball' });
  first.session.start();
  openSession(pinball, rules, {}, first.store).session.startForProgram();
  const { session, save, address } = openSession(pinball, rules, {}, first.store);
  session.next.setMode(selectionFor(new URLSearchParams(), pinball, save).mode);
  expect([session.mode.id, address.hash]).toEqual(['three-ball', '#/pinball?mode=three-ball']);
  // Or a reload would bring the other mode back.
  session.next.setMode('one-ball');
  expect(address.hash).toBe('#/pinball?mode=one-ball');
});
