// The electro-mechanical machine's score reels and chimes.
import { expect, test } from 'vitest';
import { note } from '../../../src/audio/voices';
import { ringUp } from '../../../src/games/pinball/themes/boardwalk/audio/machinery';
import { WALTZ } from '../../../src/games/pinball/themes/boardwalk/audio/waltz';
import { ReelSet } from '../../../src/games/pinball/themes/boardwalk/reels/reel-set';

const FRAME = 1 / 60;

test('reels roll forward through a carry, and come to rest on the score', () => {
  const reels = new ReelSet(4);
  reels.roll(1990, 0);
  expect(reels.turns).toEqual([1, 9, 9, 0]);
  reels.roll(2030, FRAME);
  expect(reels.turns.map(Math.floor)).toEqual([1, 9, 9, 0]);
  expect(reels.turns.map(Number.isInteger)).toEqual([false, false, false, true]);
  const tens = new Set();
  for (let frame = 0; frame < 60; frame++) {
    reels.roll(2030, FRAME);
    tens.add(Math.floor(reels.turns[2]));
  }
  expect([...tens]).toEqual([9, 0, 1, 2, 3]);
  expect(reels.turns).toEqual([2, 0, 3, 0]);
});

test('reels are right at once after a seek or a rewind, and roll round to zero for a new game', () => {
  const reels = new ReelSet(4);
  reels.roll(74_321, 0);
  expect(reels.turns).toEqual([4, 3, 2, 1]);
  reels.roll(1200, FRAME);
  expect(reels.turns).toEqual([1, 2, 0, 0]);
  reels.roll(0, FRAME);
  expect(reels.turns[0]).toBeGreaterThan(1);
  reels.roll(0, 1);
  expect(reels.turns).toEqual([0, 0, 0, 0]);
});

test('a bigger score rings a lower bar, once for each step of its reel, and a tilted table none', () => {
  const bars = ['C6', 'A5', 'F5'];
  const rung = (points) =>
    ringUp(points).flatMap(({ pitch }) => bars.filter((bar) => note(bar) === pitch));
  expect(rung(300)).toEqual(['C6', 'C6', 'C6']);
  expect(rung(3)).toEqual(rung(300));
  expect(rung(2000)).toEqual(['A5', 'A5']);
  expect(rung(100_000)).toEqual(['F5']);
  expect(ringUp(0)).toEqual([]);
});

test("the waltz's parts stay in step, in bars of three beats", () => {
  const lengths = WALTZ.tracks.map(({ steps }) => steps.length);
  for (const length of lengths)
    expect([length % 12, Math.max(...lengths) % length]).toEqual([0, 0]);
});
