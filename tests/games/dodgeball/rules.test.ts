import { describe, expect, test } from 'vitest';
import { DodgeballRun } from './dodgeball-run';

const speedOf = (game) => Math.hypot(game.state.player.vx, game.state.player.vy);
const sideways = (game) => game.state.balls.map(({ vy }) => vy);
const close = (...values) => values.map((value) => expect.closeTo(value, 6));

describe('the player', () => {
  test('crosses the court in a little over 3 s, twice as fast in a sprint, and cannot leave it', () => {
    const crossing = (...actions) => {
      const game = DodgeballRun.empty()
        .hold('left')
        .play(2)
        .hold(...actions);
      let ticks = 0;
      game.play(5, ({ player }) => (ticks += Number(player.vx > 0)));
      const [{ x, radius }] = game.bodies('player');
      expect(x + radius).toBeLessThan(20);
      return ticks / 240;
    };
    expect(crossing('right')).toBeCloseTo(3.1, 1);
    expect(crossing('right', 'sprint')).toBeCloseTo(1.55, 1);
    expect(DodgeballRun.empty().hold('up', 'left').play(5).bodies('player')).toMatchObject([
      { x: 0.75, y: 15.25, vx: 0, vy: 0 },
    ]);
  });

  test('is no faster on a diagonal, and stops at once', () => {
    const game = DodgeballRun.empty().stand(0, 0).hold('up', 'right').play(0.5);
    const { x, y } = game.state.player;
    expect([Math.hypot(x, y), speedOf(game)]).toEqual(close(3, 6));
    expect(game.hold().play(1).state.player).toMatchObject({ x, y });
    expect(game.all('squeak')).toHaveLength(1);
  });

  test('stands between opposite keys, follows the one left held, and moves for a tap within a tick', () => {
    const game = DodgeballRun.empty().stand(0, 0).hold('left', 'right').play(0.2);
    expect(game.state.player.x).toBe(0);
    expect(game.hold('left').play(0.5).state.player.x).toBeCloseTo(-3);
    expect(game.hold('up').hold().play(0.1).state.player.y).toBeCloseTo(6 / 240);
  });
});

describe('balls', () => {
  test('two that meet swap their sideways speeds only, and once', () => {
    const game = DodgeballRun.empty().ball(8, -2, 2).ball(8.5, 2, -1).play(1.6);
    expect(sideways(game)).toEqual([-1, 2]);
    expect(game.bodies('ball').map(({ vx }) => vx)).toEqual([-6, -6]);
    expect(game.all('clash')).toHaveLength(1);
  });

  test('two that overlap deeply exchange once, and part', () => {
    const game = DodgeballRun.empty().ball(8, 4, 0.5).ball(8.1, 4.1, -0.4).play(2);
    expect([sideways(game), game.all('clash').length]).toEqual([close(-0.4, 0.5), 1]);
    expect(game.state.balls[1].y - game.state.balls[0].y).toBeGreaterThan(1.2);
  });

  test('elasticity softens swaps and edge bounces', () => {
    const tune = { elasticity: 0.5 };
    expect(sideways(DodgeballRun.empty({ tune }).ball(8, 3, 2).ball(8, 5, -2).play(0.5))).toEqual(
      close(-1, 1),
    );
    expect(sideways(DodgeballRun.empty({ tune }).ball(8, -7, -2).ball(8, 7, 2).play(0.5))).toEqual(
      close(1, -1),
    );
  });

  test('dead balls under gravity heap up on the near edge, and do not sink into each other', () => {
    const game = DodgeballRun.harmless({ mode: 'junior', tune: { gravity: 10, elasticity: 0 } });
    let closest = Infinity;
    game.play(19, ({ balls }) => {
      for (const [index, ball] of balls.entries())
        for (const other of balls.slice(0, index))
          closest = Math.min(closest, Math.hypot(ball.x - other.x, ball.y - other.y));
    });
    expect(closest).toBeLessThan(1.21);
    expect(closest).toBeGreaterThan(1.1);
  });

  test('gravity curves them toward the near edge', () => {
    const [ball] = DodgeballRun.empty({ tune: { gravity: 4 } })
      .ball(9, 6)
      .play(1).state.balls;
    expect([ball.x, ball.y, ball.vy]).toEqual([
      expect.closeTo(3),
      expect.closeTo(4, 1),
      expect.closeTo(-4),
    ]);
  });

  test('the fastest ball cannot pass through the fastest player', () => {
    for (let offset = 0; offset < 0.5; offset += 0.05) {
      const game = DodgeballRun.empty({
        tune: { ballSpeed: 20, playerSpeed: 14, sprintFactor: 4 },
      });
      expect(
        game
          .ball(8 + offset, 1)
          .hold('right', 'sprint')
          .play(1).run.isOver,
      ).toBe(true);
    }
  });
});

describe('the score', () => {
  test('grows with time, times the difficulty', () => {
    const scores = ['freshman', 'junior', 'super-senior'].map(
      (mode) => DodgeballRun.empty({ mode }).play(10.01).run.report().score,
    );
    expect(scores).toEqual([100, 300, 500]);
  });

  test.each([
    [1.1, 'lost', 0],
    [1.2, null, 1],
    [1.65, null, 1],
    [1.75, null, 0],
  ])(
    'a ball that passes %d m away gives the outcome %s and %d near misses',
    (y, outcome, nearMisses) => {
      expect(DodgeballRun.empty().ball(0, y).play(3).run.report()).toMatchObject({
        outcome,
        facts: { nearMisses },
      });
    },
  );

  test('chasing a ball that has gone by scores nothing', () => {
    const game = DodgeballRun.empty()
      .stand(8, 0)
      .ball(6, 0)
      .hold('left', 'sprint')
      .play(0.1)
      .hold()
      .play(1);
    expect(game.run.report()).toMatchObject({ outcome: null, facts: { nearMisses: 0 } });
  });

  test('near misses build a multiplier, to five, which fades', () => {
    const game = DodgeballRun.empty({ mode: 'sophomore' });
    for (let ball = 0; ball < 6; ball++) game.ball(ball * 1.5, 1.4);
    game.play(2.5);
    expect(game.all('nearMiss').map(({ points }) => points)).toEqual([50, 100, 150, 200, 250, 250]);
    const before = game.state.score;
    expect(game.play(1).state.score - before).toBeCloseTo(10 * 2 * 5);
    const fading = [1, 2, 3, 4].map(() => game.play(4).run.report().facts.multiplier);
    expect(fading).toEqual([4, 3, 2, 1]);
  });
});

describe('pick-ups', () => {
  test('all three are offered, toward the rack and away from the player, and go if not taken', () => {
    const game = DodgeballRun.empty().stand(5, 0).set({ nextPickupAt: 1 });
    const kinds = new Set();
    let ticksOffered = 0;
    game.play(400, ({ pickup }) => pickup && kinds.add(pickup.kind) && ticksOffered++);
    const offers = game.all('offer');
    expect(kinds).toEqual(new Set(['shoes', 'slow', 'shield']));
    expect(offers.filter(({ x, y }) => x < 0 || Math.hypot(x - 5, y) < 4)).toEqual([]);
    expect(ticksOffered / 240 / offers.length).toBeCloseTo(8, 0);
  });

  test('shoes are faster, for a while', () => {
    const game = DodgeballRun.empty().give('shoes').hold('up').play(0.1);
    expect(speedOf(game)).toBeCloseTo(8.1);
    expect(speedOf(game.hold().play(8).hold('up').play(0.1))).toBe(6);
    expect(game.all('wornOff')).toHaveLength(1);
  });

  test('slowed balls keep their heading, and are thrown no closer together', () => {
    const game = DodgeballRun.empty().give('slow').ball(9, 3, 1).play(1.5);
    expect(game.bodies('ball')).toMatchObject([
      { vx: expect.closeTo(-3.3), vy: expect.closeTo(0.55) },
    ]);
    Object.assign(game.run.tuning, { startingChance: 100 });
    game.state.powers.grace = 1e9;
    expect(game.play(2).all('signal').length).toBeCloseTo(2 * 64 * 0.55, -0.5);
    expect(game.play(4).state.pace).toBeCloseTo(1);
  });

  test('a shield takes one hit, even between two balls of a wall, and no more', () => {
    const game = DodgeballRun.empty()
      .give('shield')
      .ball(0, -0.62)
      .ball(0, 0.62)
      .ball(9, 0)
      .play(1.5);
    expect(game.run.report()).toMatchObject({ outcome: null, facts: { shield: 0, nearMisses: 0 } });
    expect(game.play(2).run.report().outcome).toBe('lost');
  });
});
