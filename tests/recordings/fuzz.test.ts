import { expect, test } from 'vitest';
import { fuzzReader, fuzzRules } from './fuzz';
import { LISTED, playedIn } from './runs';

test('a damaged recording is refused with its cause, or plays', async () => {
  const { refused, played } = await fuzzReader(playedIn('dodgeball'), 300, 1);
  expect(refused).toBeGreaterThan(100);
  expect(played).toBeGreaterThan(20);
});

test.each(LISTED)('$id: a hostile recording does not break the rules', (played) =>
  fuzzRules(played, 2, 3, 1),
);
