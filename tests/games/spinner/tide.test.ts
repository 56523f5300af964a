import { expect, test } from 'vitest';
import { SpinnerRun } from './spinner-run';

test('up to round 7 a player who waits is left alone', () => {
  const game = new SpinnerRun({ round: 7 }).tick(240 * 60);
  expect(game.all('volley')).toEqual([]);
});

test('from round 8 volleys come by the clock, ever sooner, until the game ends', () => {
  const game = new SpinnerRun({ round: 8 });
  const times = [1, 2, 3].map(() => game.until('volley') && game.run.seconds);
  expect(times).toEqual([20, 38.8, expect.closeTo(56.47, 1)]);
  game.run.playUntil(400);
  expect(game.run.report().outcome).toBe('lost');
});
