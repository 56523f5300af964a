import { describe, expect, test } from 'vitest';
import { CampaignRun } from './campaign-run';
import { InvadersRun } from './invaders-run';

describe('a wreck', () => {
  test('flies away from the side that was hit, twice as fast at full elasticity', () => {
    const kicks = [0, 1].map((elasticity) => {
      const game = CampaignRun.empty({ gravity: 0, elasticity });
      return game.shoot(game.alien('moth', 0, 15), -0.6).state.wrecks[0];
    });
    expect(kicks[0].vx).toBeGreaterThan(1);
    expect(kicks[1].vx).toBeCloseTo(2 * kicks[0].vx);
    expect(kicks[1].vy).toBeCloseTo(2 * kicks[0].vy);
  });

  test.each([1.6, 9, 30])('falls by a gravity of %d, and kills people', (gravity) => {
    const game = CampaignRun.empty({ gravity });
    game.wreck(0, 16);
    const [crash] = game.until('crash').all('crash');
    expect(crash.seconds).toBeCloseTo(Math.sqrt(32 / gravity), 1);
    expect([crash.amount, game.facts.population]).toEqual([150, 99_850]);
  });

  test.each([0, 0.5, 1])('leaves a wall with %d of its speed toward it', (elasticity) => {
    const game = CampaignRun.empty({ gravity: 0, elasticity });
    const wreck = game.wreck(12, 12, 10, 1);
    game.play(0.5);
    expect(wreck.vx).toBeCloseTo(-10 * elasticity);
    expect(wreck.vy).toBe(1);
  });

  test('smashes a column from the top, for more each time', () => {
    const game = CampaignRun.empty({ elasticity: 0 });
    for (const y of [15, 12, 9]) game.alien('moth', 0, y);
    game.wreck(0, 18);
    game.play(5);
    expect(game.points('smash')).toEqual([200, 400, 600]);
    expect(game.facts).toMatchObject({ smashes: 3, kills: 3 });
  });

  test('bounces off an alien above it, which lives', () => {
    const game = CampaignRun.empty({ gravity: 0, elasticity: 0.5 });
    game.alien('moth', 0, 15);
    const wreck = game.wreck(0, 12, 0, 8);
    game.until('bounce');
    expect(wreck.vy).toBeCloseTo(-4);
    expect(game.state.aliens).toHaveLength(1);
  });

  test('hurts nobody if it is shot once it has cooled, or a bunker takes it', () => {
    const game = CampaignRun.empty({ gravity: 0 }, { bunkers: [8] });
    const wreck = game.wreck(0, 12);
    expect(game.shoot(wreck).state.wrecks).toEqual([wreck]);
    expect(game.play(0.7).shoot(wreck).points('wreckShot')).toEqual([20]);
    game.wreck(8, 9, 0, -8);
    game.play(2);
    expect(game.all('chip')).toHaveLength(1);
    expect([game.state.wrecks, game.facts.population]).toEqual([[], 100_000]);
  });

  test('bounces off the ship, which is unhurt', () => {
    const game = CampaignRun.empty().stand(0);
    const wreck = game.wreck(0, 10);
    game.until('bounce');
    expect(wreck.vy).toBeGreaterThan(4);
    expect(game.facts.lives).toBe(3);
  });

  test('scores for each bounce, but not for rattling between the ship and a wall', () => {
    const high = CampaignRun.empty({ gravity: 0, elasticity: 1 });
    high.wreck(0, 12, 60);
    expect(high.play(8).points('bounce').filter(Boolean)).toEqual(
      [1, 2, 3, 4, 5, 6, 7, 8, 9].map((combo) => 25 * combo),
    );
    const low = CampaignRun.empty({ gravity: 0 }).stand(11);
    low.wreck(13, 1.5);
    expect(low.hold('right').play(1).all('bounce').length).toBeGreaterThan(2);
    expect(low.state.score).toBe(0);
  });

  test('burns away without gravity, so that the stage still ends', () => {
    const game = CampaignRun.of({}, { tune: { gravity: 0 } }).play(6);
    game.shoot(game.state.aliens[0]).play(10.3);
    expect(game.run.report().outcome).toBe('won');
  });

  test('of a carrier ploughs on, and takes three shots', () => {
    const game = CampaignRun.empty({ gravity: 0 });
    game.alien('moth', 0, 16);
    const wreck = game.wreck(0, 19, 0, -2, 'carrier');
    game.until('smash').set({ wrecks: [wreck] });
    expect(wreck.vy).toBe(-2);
    expect(game.play(0.2).shoot(wreck).shoot(wreck).state.wrecks).toHaveLength(1);
    expect(game.shoot(wreck).state.wrecks).toEqual([]);
  });
});

test('a ricochet banks by elasticity and scores double, where a plain shot is lost', () => {
  const [ricochet, single] = ['ricochet', 'single'].map((gun) => {
    const game = CampaignRun.empty({ elasticity: 0.5 });
    game.alien('moth', 10.85, 18);
    return game.shoot({ x: 10.85, y: 8 }, 0, { gun, vx: 20, vy: 20 });
  });
  expect(ricochet.points('kill')).toEqual([200]);
  expect([single.all('bank'), single.all('kill')]).toEqual([[], []]);
});

describe('in the classic modes a bomb', () => {
  const drop = (elasticity) =>
    InvadersRun.quiet({ tune: { elasticity, gravity: 0 } })
      .bomb(0, 7, -10)
      .until('chip');

  test('goes off on a bunker by default', () => {
    expect(drop(new InvadersRun().run.tuning.elasticity).state.bombs).toEqual([]);
  });

  test('bounces off it by elasticity, and is gone once it has left the field', () => {
    const game = drop(0.8);
    expect(game.state.bombs).toMatchObject([{ vx: 0, vy: 8 }]);
    expect(game.play(2).state.bombs).toEqual([]);
    expect(game.facts.population).toBe(100_000);
  });
});
