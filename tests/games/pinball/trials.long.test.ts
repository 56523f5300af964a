// Samples of pinball's physics trials. `npm run soak` runs them at full size.
import { expect, test } from 'vitest';
import { botBalls, fastShots, restingBalls, sweepFlips } from '../../../tools/soak/trials';
import { GRID, unplayedBalls } from '../../../tools/soak/unplayed-balls';
import { nudgedGames } from '../../../tools/soak/nudged-games';

test('fast shots pass through no wall or moving flipper, with the knobs at their ends', () => {
  const { faults, flipperHits } = fastShots(2000);
  expect(faults).toEqual([]);
  expect(flipperHits).toBeGreaterThan(800);
});

test('a ball at rest anywhere drains or is freed', () => {
  const { dropped, faults } = restingBalls(30);
  expect(dropped).toBeGreaterThan(150);
  expect(faults).toEqual([]);
});

test('bot balls stay on the table, and hardly any needs freeing', () => {
  const { faults, freed } = botBalls(100);
  expect(faults).toEqual([]);
  // The soak holds 2,000 balls to 0.5%, which in this sample is none.
  expect(freed).toBe(0);
  expect(botBalls(15, true).faults).toEqual([]);
});

test('500 unplayed balls all end, over the whole range of gravity, elasticity and kicks', () => {
  expect(GRID).toHaveLength(500);
  expect(unplayedBalls(GRID, 70_001).faults).toEqual([]);
});

test('nudged bot games lose no ball and all end', () => {
  const { faults, seen } = nudgedGames(10);
  expect(faults).toEqual([]);
  expect(Math.min(seen.lock, seen.multiballOver, seen.tilt)).toBeGreaterThan(0);
});

test('some flip reaches each ramp, the orbit, the saucer and every target', () => {
  const reached = [0, 1].flatMap((flipper) => [...sweepFlips(flipper, 'cradle').keys()]);
  const targets = [0, 1, 2].flatMap((index) => [`dropTarget ${index}`, `standup ${index}`]);
  expect(reached).toEqual(
    expect.arrayContaining(['rampMade 0', 'rampMade 1', 'orbit', 'saucerCatch', ...targets]),
  );
});
