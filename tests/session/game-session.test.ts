import { expect, test } from 'vitest';
import { pinball } from '../../src/games/pinball';
import { visiting } from './open-session';

const rules = await pinball.loadRules();

function setUp(choice) {
  const { visit, save, advance, key } = visiting(pinball, rules, choice);
  const plunge = () => {
    key('plunge', true);
    advance(1);
    key('plunge', false);
  };
  return { visit, advance, key, plunge, scores: () => save.scores('pinball', 'one-ball') };
}

test('a plain run is ranked, and recorded once', () => {
  const { visit, advance, plunge, scores } = setUp();
  visit.start();
  plunge();
  advance(300);
  advance(5);
  expect(visit).toMatchObject({
    screen: 'over',
    unranked: null,
    honours: { entry: expect.any(Object) },
  });
  expect(scores()).toMatchObject([{ score: visit.run.report().score }]);
});

test.each([
  ['tuned', {}, (visit) => [visit.start(), visit.tune('gravity', 2), visit.resetTuning()]],
  ['tuned', {}, (visit) => [visit.tune('gravity', 2), visit.start()]],
  ['bot', {}, (visit) => visit.start('idle')],
  ['program', {}, (visit) => [visit.start(), visit.holdActions([])]],
  ['seed', { seed: 7 }, (visit) => visit.start()],
])('a run is unranked and unrecorded when: %s', (reason, choice, begin) => {
  const { visit, advance, plunge, scores } = setUp(choice);
  begin(visit);
  plunge();
  advance(300);
  expect(visit).toMatchObject({ screen: 'over', unranked: reason });
  expect(scores()).toEqual([]);
  visit.startRanked();
  expect(visit.unranked).toBeNull();
});

test('the demonstration behind the title records nothing', () => {
  const { visit, advance, scores } = setUp();
  visit.tune('gravity', 9.81);
  const first = visit.run;
  for (let second = 0; second < 600 && visit.run === first; second++) advance(1);
  expect(first.isOver).toBe(true);
  expect(visit.screen).toBe('title');
  expect(scores()).toEqual([]);
});

test('a pause, and keys tapped during it, change nothing', () => {
  const [plain, paused] = [false, true].map((pauses) => {
    const { visit, advance, plunge, key } = setUp({ seed: 3 });
    visit.start();
    plunge();
    advance(0.503);
    if (pauses) {
      visit.pause();
      for (const down of [true, false]) key('left', down);
      advance(5);
      visit.resume();
      visit.pause();
      visit.resume();
    }
    advance(2);
    return visit.run.report();
  });
  expect(paused).toEqual(plain);
});

test('a flipper that is held through a pause stays up', () => {
  const { visit, advance, key } = setUp();
  visit.start();
  key('left', true);
  advance(0.1);
  visit.pause();
  visit.resume();
  advance(0.1);
  expect(visit.run.state.flippers[0].powered).toBe(true);
});

test('a restart asks first when there are points, and leaves nothing of the last run', () => {
  const { visit, advance, plunge } = setUp({ seed: 3 });
  visit.start();
  advance(0.5);
  const fresh = visit.run.report();
  visit.requestRestart();
  expect([visit.screen, visit.run.seconds]).toEqual(['playing', 0]);

  plunge();
  while (visit.run.report().score === 0) advance(0.1);
  visit.holdActions(['left', 'plunge']);
  advance(0.2);
  visit.requestRestart();
  visit.resume();
  visit.requestRestart();
  expect(visit).toMatchObject({ screen: 'paused', isConfirmingRestart: true });
  visit.requestRestart();
  advance(0.5);
  expect(visit.run.report()).toEqual(fresh);
});
