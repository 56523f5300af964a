import { describe, expect, test } from 'vitest';
import { Gym } from './gym';

const speedOf = (gym) => Math.hypot(gym.state.player.vx, gym.state.player.vy);
const sideways = (gym) => gym.state.balls.map(({ vy }) => vy);
const close = (...values) => values.map((value) => expect.closeTo(value, 6));

describe('the player', () => {
  test('crosses the court in a little over 3 s, twice as fast in a sprint, and cannot leave it', () => {
    const crossing = (...actions) => {
      const gym = Gym.empty()
        .hold('left')
        .play(2)
        .hold(...actions);
      let ticks = 0;
      gym.play(5, ({ player }) => (ticks += Number(player.vx > 0)));
      const [{ x, radius }] = gym.bodies('player');
      expect(x + radius).toBeLessThan(20);
      return ticks / 240;
    };
    expect(crossing('right')).toBeCloseTo(3.1, 1);
    expect(crossing('right', 'sprint')).toBeCloseTo(1.55, 1);
    expect(Gym.empty().hold('up', 'left').play(5).bodies('player')).toMatchObject([
      { x: 0.75, y: 15.25, vx: 0, vy: 0 },
    ]);
  });

  test('is no faster on a diagonal, and stops at once', () => {
    const gym = Gym.empty().stand(0, 0).hold('up', 'right').play(0.5);
    const { x, y } = gym.state.player;
    expect([Math.hypot(x, y), speedOf(gym)]).toEqual(close(3, 6));
    expect(gym.hold().play(1).state.player).toMatchObject({ x, y });
    expect(gym.all('squeak')).toHaveLength(1);
  });

  test('stands between opposite keys, follows the one left held, and moves for a tap within a tick', () => {
    const gym = Gym.empty().stand(0, 0).hold('left', 'right').play(0.2);
    expect(gym.state.player.x).toBe(0);
    expect(gym.hold('left').play(0.5).state.player.x).toBeCloseTo(-3);
    expect(gym.hold('up').hold().play(0.1).state.player.y).toBeCloseTo(6 / 240);
  });
});

describe('balls', () => {
  test('two that meet swap their sideways speeds only, and once', () => {
    const gym = Gym.empty().ball(8, -2, 2).ball(8.5, 2, -1).play(1.6);
    expect(sideways(gym)).toEqual([-1, 2]);
    expect(gym.bodies('ball').map(({ vx }) => vx)).toEqual([-6, -6]);
    expect(gym.all('clash')).toHaveLength(1);
  });

  test('two that overlap deeply exchange once, and part', () => {
    const gym = Gym.empty().ball(8, 4, 0.5).ball(8.1, 4.1, -0.4).play(2);
    expect([sideways(gym), gym.all('clash').length]).toEqual([close(-0.4, 0.5), 1]);
    expect(gym.state.balls[1].y - gym.state.balls[0].y).toBeGreaterThan(1.2);
  });

  test('elasticity softens swaps and edge bounces', () => {
    const tune = { elasticity: 0.5 };
    expect(sideways(Gym.empty({ tune }).ball(8, 3, 2).ball(8, 5, -2).play(0.5))).toEqual(
      close(-1, 1),
    );
    expect(sideways(Gym.empty({ tune }).ball(8, -7, -2).ball(8, 7, 2).play(0.5))).toEqual(
      close(1, -1),
    );
  });

  test('dead balls under gravity heap up on the near edge, and do not sink into each other', () => {
    const gym = Gym.harmless({ mode: 'junior', tune: { gravity: 10, elasticity: 0 } });
    let closest = Infinity;
    gym.play(19, ({ balls }) => {
      for (const [index, ball] of balls.entries())
        for (const other of balls.slice(0, index))
          closest = Math.min(closest, Math.hypot(ball.x - other.x, ball.y - other.y));
    });
    expect(closest).toBeLessThan(1.21);
    expect(closest).toBeGreaterThan(1.1);
  });

  test('gravity curves them toward the near edge', () => {
    const [ball] = Gym.empty({ tune: { gravity: 4 } })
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
      const gym = Gym.empty({ tune: { ballSpeed: 20, playerSpeed: 14, sprintFactor: 4 } });
      expect(
        gym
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
      (mode) => Gym.empty({ mode }).play(10.01).run.report().score,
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
      expect(Gym.empty().ball(0, y).play(3).run.report()).toMatchObject({
        outcome,
        facts: { nearMisses },
      });
    },
  );

  test('chasing a ball that has gone by scores nothing', () => {
    const gym = Gym.empty().stand(8, 0).ball(6, 0).hold('left', 'sprint').play(0.1).hold().play(1);
    expect(gym.run.report()).toMatchObject({ outcome: null, facts: { nearMisses: 0 } });
  });

  test('near misses build a multiplier, to five, which fades', () => {
    const gym = Gym.empty({ mode: 'sophomore' });
    for (let ball = 0; ball < 6; ball++) gym.ball(ball * 1.5, 1.4);
    gym.play(2.5);
    expect(gym.all('nearMiss').map(({ points }) => points)).toEqual([50, 100, 150, 200, 250, 250]);
    const before = gym.state.score;
    expect(gym.play(1).state.score - before).toBeCloseTo(10 * 2 * 5);
    const fading = [1, 2, 3, 4].map(() => gym.play(4).run.report().facts.multiplier);
    expect(fading).toEqual([4, 3, 2, 1]);
  });
});

describe('pick-ups', () => {
  test('all three are offered, toward the rack and away from the player, and go if not taken', () => {
    const gym = Gym.empty().stand(5, 0).set({ nextPickupAt: 1 });
    const kinds = new Set();
    let ticksOffered = 0;
    gym.play(400, ({ pickup }) => pickup && kinds.add(pickup.kind) && ticksOffered++);
    const offers = gym.all('offer');
    expect(kinds).toEqual(new Set(['shoes', 'slow', 'shield']));
    expect(offers.filter(({ x, y }) => x < 0 || Math.hypot(x - 5, y) < 4)).toEqual([]);
    expect(ticksOffered / 240 / offers.length).toBeCloseTo(8, 0);
  });

  test('shoes are faster, for a while', () => {
    const gym = Gym.empty().give('shoes').hold('up').play(0.1);
    expect(speedOf(gym)).toBeCloseTo(8.1);
    expect(speedOf(gym.hold().play(8).hold('up').play(0.1))).toBe(6);
    expect(gym.all('wornOff')).toHaveLength(1);
  });

  test('slowed balls keep their heading, and are thrown no closer together', () => {
    const gym = Gym.empty().give('slow').ball(9, 3, 1).play(1.5);
    expect(gym.bodies('ball')).toMatchObject([
      { vx: expect.closeTo(-3.3), vy: expect.closeTo(0.55) },
    ]);
    Object.assign(gym.run.tuning, { startingChance: 100 });
    gym.state.powers.grace = 1e9;
    expect(gym.play(2).all('signal').length).toBeCloseTo(2 * 64 * 0.55, -0.5);
    expect(gym.play(4).state.pace).toBeCloseTo(1);
  });

  test('a shield takes one hit, even between two balls of a wall, and no more', () => {
    const gym = Gym.empty().give('shield').ball(0, -0.62).ball(0, 0.62).ball(9, 0).play(1.5);
    expect(gym.run.report()).toMatchObject({ outcome: null, facts: { shield: 0, nearMisses: 0 } });
    expect(gym.play(2).run.report().outcome).toBe('lost');
  });
});
