// Smaller samples of the figures in docs/chomp.md.
import { expect, test } from 'vitest';
import { quantile } from '../../../src/sim/quantile';
import { simulate, winRate } from '../../tools/simulate';

test('casual mostly wins level 1 and mostly loses level 5, where expert holds on', () => {
  const [first, last] = [1, 5].map((level) => simulate(`chomp --mode level-${level} --runs 50`));
  expect(winRate(first)).toBeGreaterThanOrEqual(0.6);
  expect(winRate(first)).toBeLessThanOrEqual(0.9);
  expect(winRate(last)).toBeLessThan(0.3);
  for (const reports of [first, last]) {
    const median = quantile(
      reports.map(({ seconds }) => seconds),
      0.5,
    );
    expect(median).toBeGreaterThanOrEqual(60);
    expect(median).toBeLessThanOrEqual(180);
  }
  expect(winRate(simulate('chomp --mode level-5 --bot expert --runs 5'))).toBeGreaterThanOrEqual(
    0.4,
  );
});
