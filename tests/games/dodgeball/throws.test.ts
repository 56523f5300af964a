import { expect, test } from 'vitest';
import { DodgeballRun } from './dodgeball-run';

const NO_VOLLEYS = { nextVolleyAt: 1e9 };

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
