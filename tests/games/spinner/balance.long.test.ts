// Smaller samples of the figures in docs/spinner.md.
import { expect, test } from 'vitest';
import { quantile } from '../../../src/sim/quantile';
import { simulate } from '../../tools/simulate';
import { medianOf } from '../bot-runs';
import { playByAimLine } from './aim-line-bot';

test('casual mostly clears round 1 and always ends, and expert scores twice as much', () => {
  const casual = simulate('spinner --bot casual --runs 40');
  expect(casual.filter(({ facts }) => facts.round > 1).length).toBeGreaterThanOrEqual(0.7 * 40);
  expect(casual.filter(({ outcome }) => outcome === null)).toEqual([]);
  const expert = simulate('spinner --bot expert --runs 5 --seconds 200');
  expect(medianOf(expert, 'score')).toBeGreaterThanOrEqual(2 * medianOf(casual, 'score'));
});

test('the tide ends every game within 15 minutes, even of a bot that never slips', () => {
  const games = Array.from({ length: 40 }, (_, index) => playByAimLine(101 + index, 900));
  const figures = (of) => [0, 0.5, 1].map((share) => quantile(games.map(of), share));
  console.log(
    'Least, median and most: rounds',
    figures(({ facts }) => facts.round),
    'seconds',
    figures(({ seconds }) => seconds),
  );
  expect(games.filter(({ outcome }) => outcome === null)).toEqual([]);
  expect(games.filter(({ facts }) => facts.round >= 8).length).toBeGreaterThan(10);
});
