import { expect, test } from 'vitest';
import { checkGame } from '../../src/games/catalogue';
import { medalCounts } from '../../src/hall/medal-counts';
import { Opening } from '../../src/hall/opening';
import { listOf } from '../../src/session/records';
import { openSave } from '../save/open-save';

test('a stage counts once among the medals, with its best in any mode', () => {
  const { save } = openSave();
  const game = checkGame('pinball');
  expect(medalCounts(save, game).counts).toEqual([0, 0, 0]);
  for (const [mode, stage, medal] of [
    ['one-ball', 'astro', 1],
    ['three-ball', 'astro', 3],
    ['one-ball', 'foundry', 1],
    ['three-ball', 'boardwalk', 1],
  ])
    save.recordMedal(game.id, listOf(game, { mode, stage }), medal);
  expect(medalCounts(save, game).counts).toEqual([2, 0, 1]);
  expect(medalCounts(save, checkGame('chomp')).counts).toEqual([0, 0, 0]);
});

test('the opening takes four seconds, and a skip ends it quickly but with no cut', () => {
  const opening = new Opening();
  opening.begin();
  opening.advance(1);
  expect(opening.share).toBe(0.25);
  opening.skip();
  opening.advance(0.1);
  expect(opening.share).toBeLessThan(0.6);
  opening.advance(0.25);
  expect(opening.share).toBe(1);
});
