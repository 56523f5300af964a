import { expect, test } from 'vitest';
import { fuzzReader, fuzzRules } from './fuzz';
import { LISTED } from './runs';

test.each(LISTED)('$id: a damaged recording is refused with its cause, or plays', async (each) => {
  const { refused, played } = await fuzzReader(each, 1000, 2);
  expect(refused).toBeGreaterThan(300);
  expect(played).toBeGreaterThan(50);
});

test.each(LISTED)('$id: a hostile recording does not break the rules', (played) =>
  fuzzRules(played, played.stage ? 20 : 200, 10, 2),
);
