// Samples of pinball's physics trials. `npm run soak` runs them at full size.
import { expect, test } from 'vitest';
import { fastShots } from '../../../src/games/pinball/rules/check/escapes';
import { ASTRO } from '../../../tools/soak/pinball-run';
import { botBalls, restingBalls, shotWindows } from '../../../tools/soak/trials';
import { GRID, unplayedBalls } from '../../../tools/soak/unplayed-balls';
import { nudgedGames } from '../../../tools/soak/nudged-games';

test('fast shots pass through no wall or moving flipper, with the knobs at their ends', () => {
  const { faults, flipperHits } = fastShots(ASTRO, 2000);
  expect(faults).toEqual([]);
  expect(flipperHits).toBeGreaterThan(800);
});

test('a ball at rest anywhere drains or is freed', () => {
  const { dropped, faults } = restingBalls(ASTRO, 30);
  expect(dropped).toBeGreaterThan(150);
  expect(faults).toEqual([]);
});

test('bot balls stay on the table, and hardly any needs freeing', () => {
  const { faults, freed } = botBalls(ASTRO, 100);
  expect(faults).toEqual([]);
  // The soak holds 2,000 balls to 0.5%, which in this sample is none.
  expect(freed).toBe(0);
  expect(botBalls(ASTRO, 15, true).faults).toEqual([]);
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
  const reached = ASTRO.table.flippers.flatMap((flipper) => [
    ...shotWindows(ASTRO, flipper, 'cradle').keys(),
  ]);
  const targets = 'dropJ dropE dropT targetI targetO targetN'.split(' ');
  expect(reached).toEqual(expect.arrayContaining(['warp', 'nova', 'loop', 'saucer', ...targets]));
});
