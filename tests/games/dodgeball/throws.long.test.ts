import { expect, test } from 'vitest';
import { DodgeballRun, MODES } from './dodgeball-run';

const NO_VOLLEYS = { nextVolleyAt: 1e9 };

test.each(MODES.map((mode, index) => [mode, index + 1]))(
  'in %s, throws follow the formula for %d attempts, early and late',
  (mode, attempts) => {
    const RUNS = 25;
    const times = Array.from({ length: RUNS }, (_, seed) =>
      DodgeballRun.harmless({ seed, mode }).set(NO_VOLLEYS).play(60).all('signal'),
    ).flat();
    for (const [from, to] of [
      [0, 15],
      [15, 40],
      [40, 60],
    ]) {
      const expected = RUNS * attempts * 64 * (to - from) * (0.01 + (0.00064 * (from + to)) / 2);
      const counted = times.filter(({ seconds }) => seconds > from && seconds <= to).length;
      expect(Math.abs(counted - expected)).toBeLessThan(3 * Math.sqrt(expected));
    }
  },
);

/**
 * Works backward through a volley, on a grid of the court, to the places from which a player who
 * starts late, and sprints only along the grid's lines, can stay clear of every ball.
 */
function trappedPlaces(game) {
  const [CELL, REACTION, CLEARANCE] = [0.25, 0.3, 1.15 + 0.1];
  const step = CELL / 12;
  const frames = [];
  do frames.push(game.play(step).state.balls.map(({ x, y }) => ({ x, y })));
  while (game.state.balls.length + game.state.throws.length > 0);
  const [columns, rows] = [18.5 / CELL + 1, 14.5 / CELL + 1];
  let isSafe = new Uint8Array(columns * rows).fill(1);
  for (const balls of frames.slice(Math.ceil(REACTION / step)).toReversed()) {
    const later = isSafe;
    isSafe = later.map((stays, cell) => {
      const column = cell % columns;
      const sideways = (column > 0 && later[cell - 1]) || (column < columns - 1 && later[cell + 1]);
      if (!(stays || sideways || later[cell - columns] || later[cell + columns])) return 0;
      const [x, y] = [column * CELL - 9.25, Math.floor(cell / columns) * CELL - 7.25];
      return Number(balls.every((ball) => (ball.x - x) ** 2 + (ball.y - y) ** 2 > CLEARANCE ** 2));
    });
  }
  return isSafe.filter((safe) => !safe).length;
}

test('every volley leaves a way through from everywhere on the court, under gravity too', () => {
  const patterns = new Set();
  for (let seed = 1; seed <= 24; seed++) {
    const game = DodgeballRun.empty({ seed, tune: { gravity: seed % 2 ? 0 : 25 } }).set({
      nextVolleyAt: 1,
    });
    game.state.powers.grace = 1e9;
    expect(trappedPlaces(game)).toBe(0);
    patterns.add(game.state.volley.pattern);
  }
  expect(patterns.size).toBe(3);
});

test('that search does find a wall with no gap', () => {
  const game = DodgeballRun.empty();
  game.state.powers.grace = 1e9;
  for (let y = -7.4; y < 7.5; y += 1.233) game.ball(10.6, y);
  expect(trappedPlaces(game)).toBeGreaterThan(4000);
});
