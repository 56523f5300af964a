import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/games/catalogue';
import { expectSameAfterCuts } from './cut-run';

const RUNS = CATALOGUE.flatMap((game) =>
  game.modes.flatMap(({ id }) => [101, 102, 103].map((seed) => [game.id, id, seed, game])),
);

test.each(RUNS)('%s %s, seed %d, ends the same after 40 reloads', async (_, mode, seed, game) => {
  const { report } = await expectSameAfterCuts(game, mode, { seed, cuts: 40, seconds: 1800 });
  expect(report.outcome).not.toBeNull();
});
