// Samples of pinball's physics trials. `npm run soak` runs them at full size.
import { describe, expect, test } from 'vitest';
import { checkTable } from '../../../src/games/pinball/rules/check';
import { fastShots } from '../../../src/games/pinball/rules/check/escapes';
import { ASTRO, builtInTable, TABLE_IDS } from '../../../tools/soak/pinball-run';
import { botBalls, restingBalls, shotWindows, unsweptShots } from '../../../tools/soak/trials';
import { GRID, unplayedBalls } from '../../../tools/soak/unplayed-balls';
import { nudgedGames } from '../../../tools/soak/nudged-games';

describe.each(TABLE_IDS)('%s', (id) => {
  const subject = builtInTable(id);

  test('its check is clean', () => expect(checkTable(subject.table)).toEqual([]));

  test('the sweep of flip timings reaches every shot', () => {
    const { shots, faults } = unsweptShots(subject);
    expect(shots).toBeGreaterThan(10);
    expect(faults).toEqual([]);
  });

  test('fast shots pass through no wall or moving flipper, with the knobs at their ends', () => {
    const { faults, flipperHits } = fastShots(subject, 2000);
    expect(faults).toEqual([]);
    expect(flipperHits).toBeGreaterThan(800);
  });

  test('a ball at rest anywhere drains or is freed', () => {
    const { dropped, faults } = restingBalls(subject, 30);
    expect(dropped).toBeGreaterThan(150);
    expect(faults).toEqual([]);
  });

  test('bot balls stay on the table, and hardly any needs freeing', () => {
    const { faults, freed } = botBalls(subject, 100);
    expect(faults).toEqual([]);
    // The soak holds 2,000 balls to 0.5%, which in this sample is none.
    expect(freed).toBe(0);
    expect(botBalls(subject, 15, true).faults).toEqual([]);
  });

  test('500 unplayed balls all end, over the whole range of gravity, elasticity and kicks', () => {
    expect(GRID).toHaveLength(500);
    expect(unplayedBalls(subject, GRID, 70_001).faults).toEqual([]);
  });

  test('nudged bot games lose no ball and all end', () => {
    const { faults, seen } = nudgedGames(subject, 10);
    expect(faults).toEqual([]);
    expect(seen.tilt).toBeGreaterThan(0);
    if (subject.table.rules.lock)
      expect(Math.min(seen.lock, seen.multiballOver)).toBeGreaterThan(0);
  });
});

test('some flip reaches each ramp, the orbit, the saucer and every target', () => {
  const reached = ASTRO.table.flippers.flatMap((flipper) => [
    ...shotWindows(ASTRO, flipper, 'cradle').keys(),
  ]);
  const targets = 'dropJ dropE dropT targetI targetO targetN'.split(' ');
  expect(reached).toEqual(expect.arrayContaining(['warp', 'nova', 'loop', 'saucer', ...targets]));
});
