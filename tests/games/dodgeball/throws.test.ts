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

test('the level is the chance, rounded', () => {
  const game = DodgeballRun.harmless();
  expect([7, 1, 52].map((seconds) => game.play(seconds).run.report().facts.level)).toEqual([
    1, 2, 5,
  ]);
});

test('each signal is a ball 0.4 s later, beyond the right edge, unless it would start on another', () => {
  const game = DodgeballRun.harmless({ mode: 'super-senior', tune: { startingChance: 5 } }).set(
    NO_VOLLEYS,
  );
  const signalledAt = new Map();
  const [thrown, skipped] = [[], []];
  game.play(40, ({ tick }) => {
    const [signals, balls] = [game.bodies('signal'), game.bodies('ball')];
    for (const signal of signals)
      if (!signalledAt.has(signal.id)) signalledAt.set(signal.id, { signal, tick });
    for (const [id, { signal, tick: since }] of signalledAt) {
      if (signals.some((each) => each.id === id)) continue;
      signalledAt.delete(id);
      expect((tick - since) / 240).toBeCloseTo(0.4, 1.9);
      const ball = balls.find((each) => each.id === id);
      const isBlocked = balls.some(
        (other) => other !== ball && Math.hypot(other.x - signal.x, other.y - signal.y) < 1.2,
      );
      expect(isBlocked).toBe(ball === undefined);
      if (ball) expect(ball).toMatchObject({ x: 20.6, y: signal.y, vx: -6 });
      (ball ? thrown : skipped).push(ball);
    }
  });
  expect(skipped.length).toBeGreaterThan(20);
  const range = (field) =>
    [Math.min, Math.max].map((end) => end(...thrown.map((ball) => ball[field])));
  expect(range('y')).toEqual([expect.closeTo(0.6, 0.7), expect.closeTo(15.4, 0.7)]);
  expect(range('vy')).toEqual([expect.closeTo(-2.38, 1.35), expect.closeTo(2.38, 1.35)]);
});

test('volleys of all three patterns come about every 20 s, and no random throw mixes with one', () => {
  const game = DodgeballRun.harmless({ mode: 'junior', tune: { ramp: 0 } });
  const patterns = new Set();
  game.play(200, ({ throws, volley }) => {
    if (throws.some(({ isInVolley }) => isInVolley)) patterns.add(volley.pattern);
  });
  const calls = game.all('volley').map(({ seconds }) => seconds);
  const gaps = calls.map((seconds, index) => seconds - (calls[index - 1] ?? 0));
  expect(patterns).toEqual(new Set(['wall', 'fan', 'pincer']));
  expect(gaps.filter((gap) => gap < 18 || gap > 22)).toEqual([]);
  const isInCall = ({ seconds }) => calls.some((call) => seconds >= call && seconds < call + 1.95);
  expect(game.all('signal').filter(isInCall)).toEqual([]);
});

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
