// The figures in docs/puzzles.md, on seeds that no stage was tuned on.
import { expect, test } from 'vitest';
import { spinner } from '../../../src/games/spinner';
import { finishRate, FRESH_SEEDS, randomGoldRate } from '../../../tools/puzzles/trials';

const STAGES = await Promise.all(
  spinner.stages.ids.map(async (id) => ({
    ...(await spinner.stages.load(id)),
    rules: await spinner.loadRules(id),
  })),
);

test.each(STAGES)('expert finishes $id within five seeds', ({ rules }) => {
  expect(finishRate(rules, 'expert', FRESH_SEEDS.expert)).toBeGreaterThan(0);
});

test.each(STAGES.slice(5))(
  'random shots earn gold on $id in under 2% of tries',
  ({ rules, file }) => {
    expect(randomGoldRate(rules, file.par, FRESH_SEEDS.random)).toBeLessThan(0.02);
  },
);

test('casual finishes fewer with each chapter, and no stage is 25 points harder than the last', () => {
  const rates = STAGES.map(({ rules }) =>
    Math.round(100 * finishRate(rules, 'casual', FRESH_SEEDS.casual)),
  );
  const chapters = [0, 10, 20, 30].map((first) => rates.slice(first, first + 10));
  const means = chapters.map((chapter) => chapter.reduce((sum, rate) => sum + rate) / 10);
  console.log(chapters.map((chapter, index) => `${chapter.join(' ')}: ${means[index]}`).join('\n'));
  for (const chapter of [1, 2, 3]) expect(means[chapter]).toBeLessThan(means[chapter - 1] - 5);
  expect(
    STAGES.filter((_, index) => rates[index - 1] - rates[index] > 25).map(({ id }) => id),
  ).toEqual([]);
});
