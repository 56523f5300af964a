// The figures in docs/daily.md, from a year that the medals were not set on.
import { expect, test } from 'vitest';
import { playYear, shareWith } from '../../tools/daily/play';

const YEAR = 2029;

test.each([
  ['idle', 0, 0.03],
  ['casual', 0.65, 0.95],
  ['expert', 0.95, 1],
])('%s ends every day of a year, and earns its share of medals', async (bot, least, most) => {
  const days = await playYear(YEAR, bot);
  expect(days).toHaveLength(365);
  expect(days.filter(({ hasEnded }) => !hasEnded).map(({ daily }) => daily.date)).toEqual([]);
  expect(shareWith(days, 1)).toBeGreaterThanOrEqual(least);
  expect(shareWith(days, 1)).toBeLessThanOrEqual(most);
  expect(shareWith(days, 3)).toBeLessThanOrEqual(bot === 'expert' ? 0.85 : 0.1);
});
