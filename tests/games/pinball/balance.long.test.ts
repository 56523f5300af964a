// The figures in docs/pinball.md. The expert is slow, so here it plays fewer and shorter games.
import { expect, test } from 'vitest';
import { ASTRO } from '../../../tools/soak/pinball-run';
import { RHYTHMS, steadyFlippingGame } from '../../../tools/soak/steady-flipping';
import { simulate } from '../../tools/simulate';
import { medianOf } from '../bot-runs';

const play = (bot, runs, seconds = 900) =>
  simulate(`pinball --bot ${bot} --runs ${runs} --seconds ${seconds}`);
const passRate = (reports) => reports.filter(({ score }) => score >= 1000).length / reports.length;

test('one-ball rewards skill', () => {
  const casual = play('casual', 200);
  expect(passRate(play('idle', 200))).toBeLessThan(0.02);
  expect(passRate(casual)).toBeGreaterThanOrEqual(0.1);
  expect(passRate(casual)).toBeLessThanOrEqual(0.4);
  expect(medianOf(casual, 'seconds')).toBeGreaterThanOrEqual(25);
  expect(medianOf(casual, 'seconds')).toBeLessThanOrEqual(90);
  expect(medianOf(play('expert', 15, 120), 'score')).toBeGreaterThanOrEqual(
    2 * medianOf(casual, 'score'),
  );
});

test('drumming on both flippers ten times a second seldom wins', () => {
  const reports = Array.from({ length: 30 }, (_, seed) =>
    steadyFlippingGame(ASTRO, 'one-ball', seed, { pace: 10, isAlternating: false }),
  );
  expect(passRate(reports)).toBeLessThanOrEqual(0.1);
});

test('three-ball rewards skill', () => {
  const share = (reports, fact) =>
    reports.filter(({ facts }) => facts[fact] > 0).length / reports.length;
  const casual = simulate('pinball --mode three-ball --bot casual --runs 20');
  const expert = simulate('pinball --mode three-ball --bot expert --runs 3 --seconds 420');
  const steady = Array.from({ length: 15 }, (_, seed) =>
    steadyFlippingGame(ASTRO, 'three-ball', seed + 1, { pace: 2.4, isAlternating: false }),
  );
  expect(share(casual, 'missions')).toBeGreaterThanOrEqual(0.5);
  expect(share(expert, 'multiballs')).toBeGreaterThanOrEqual(0.5);
  expect(medianOf(expert, 'score')).toBeGreaterThanOrEqual(3 * medianOf(steady, 'score'));
});

// The rhythms that come nearest. tools/soak/pinball-balance.ts plays all twelve.
test.each([
  ['one-ball', 1.3],
  ['three-ball', 2],
])('in %s, casual scores at least %d times as much as blind flipping', (mode, times) => {
  const casual = medianOf(
    simulate(`pinball --mode ${mode} --bot casual --seed 400001 --runs 250`),
    'score',
  );
  for (const rhythm of RHYTHMS.filter(
    ({ pace, isAlternating }) => !isAlternating && [1.6, 4, 6].includes(pace),
  )) {
    const blind = Array.from({ length: 250 }, (_, seed) =>
      steadyFlippingGame(ASTRO, mode, 400_001 + seed, rhythm),
    );
    expect(casual).toBeGreaterThanOrEqual(times * medianOf(blind, 'score'));
  }
});
