// Smaller samples of the figures in docs/spinner.md.
import { expect, test } from 'vitest';
import { quantile } from '../../../src/sim/quantile';
import { simulate } from '../../tools/simulate';

const medianScore = (reports) =>
  quantile(
    reports.map(({ score }) => score),
    0.5,
  );

test('casual mostly clears round 1 and always ends, and expert scores twice as much', () => {
  const casual = simulate('spinner --bot casual --runs 40');
  expect(casual.filter(({ facts }) => facts.round > 1).length).toBeGreaterThanOrEqual(0.7 * 40);
  expect(casual.filter(({ outcome }) => outcome === null)).toEqual([]);
  const expert = simulate('spinner --bot expert --runs 5 --seconds 200');
  expect(medianScore(expert)).toBeGreaterThanOrEqual(2 * medianScore(casual));
});
