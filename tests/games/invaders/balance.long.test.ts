// The figures in docs/invaders.md: Cadet's and Pilot's in full, since they lie near their bounds, and samples of the rest.
import { expect, test } from 'vitest';
import { simulate, winRate } from '../../tools/simulate';

test('casual mostly wins on cadet, sometimes on pilot, and loses on ace, idle loses, and every game ends', () => {
  const [cadet, pilot, ace, expert, idle] = [
    '--runs 200',
    '--mode pilot --runs 200 --seed 12001',
    '--mode ace --runs 10',
    '--mode ace --bot expert --runs 12',
    '--bot idle --runs 20',
  ].map((options) => simulate(`invaders ${options}`));
  expect(winRate(cadet)).toBeGreaterThanOrEqual(0.6);
  expect(winRate(cadet)).toBeLessThanOrEqual(0.9);
  expect(winRate(pilot)).toBeGreaterThanOrEqual(0.2);
  expect(winRate(pilot)).toBeLessThanOrEqual(0.45);
  expect(winRate(ace)).toBeLessThan(0.15);
  expect(winRate(expert)).toBeGreaterThanOrEqual(0.2);
  expect(winRate(expert)).toBeLessThanOrEqual(0.7);
  expect(winRate(idle)).toBe(0);
  expect([cadet, pilot, ace, expert, idle].flat().filter(({ outcome }) => !outcome)).toEqual([]);
});
