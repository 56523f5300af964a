import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KNOBS } from '../../../src/games/invaders/rules/knobs';
import { InvadersRun } from './invaders-run';

const blocksIn = ({ rows }) => rows.map((bits) => bits.toString(2).replaceAll('0', '').length);
const within = ({ min, max }) =>
  fc.oneof(fc.constantFrom(min, max), fc.double({ min, max, noNaN: true }));

describe('shots', () => {
  test('come from the nose at the fire rate, and a tap during the reload is not lost', () => {
    const game = InvadersRun.quiet().fire();
    expect(game.all('fire')).toMatchObject([{ x: -4.5, y: 2.6 }]);
    expect(game.play(0.25).fire().play(0.2).facts.ammo).toBe(78);
    expect(game.play(1).hold('fire').play(2).facts.ammo).toBe(72);
  });

  test('graze an alien or miss it, exactly as geometry says, at every speed', () => {
    const graze = (shotSpeed, y, side, isHit) => {
      const game = InvadersRun.quiet({ tune: { shotSpeed } })
        .line(0, y, [
          [0, 0],
          [9, 0],
        ])
        .set({ bunkers: [] });
      game.run.tuning.marchSpeed = 0;
      game
        .stand(side * (0.78 + 0.15 + (isHit ? -0.002 : 0.002)))
        .fire()
        .play(20 / shotSpeed);
      expect(game.state.score).toBe(isHit ? 100 : 0);
    };
    fc.assert(
      fc.property(
        within(KNOBS.shotSpeed),
        within({ min: 5, max: 19 }),
        fc.constantFrom(-1, 1),
        fc.boolean(),
        graze,
      ),
      { seed: 1, numRuns: 300 },
    );
  });

  test('meet the fastest bomb, one bunker block and the flagship, at every speed', () => {
    const meet = (shotSpeed, y) => {
      const setUp = () =>
        InvadersRun.quiet({ tune: { shotSpeed, gravity: 30 } }).line(-9, 19, [[0, 0]]);
      const atBomb = setUp().stand(4.5).bomb(4.9, y, -35).fire().play(0.6);
      expect([atBomb.all('intercept').length, atBomb.facts.population]).toEqual([1, 100_000]);
      const atBlock = setUp().set({ bunkers: [{ x: 0, rows: [0, 0, 0, 1 << 7, 0, 0, 0] }] });
      expect(atBlock.stand(0).fire().play(0.6).bodies('bunker')).toEqual([]);
      const atFlagship = setUp().set({ aliens: [] }).tick().stand(4.5);
      Object.assign(atFlagship.state.flagship, { x: 0, vx: 0 });
      expect(atFlagship.fire().play(20 / shotSpeed).facts.flagshipHealth).toBe(4);
    };
    fc.assert(fc.property(within(KNOBS.shotSpeed), within({ min: 7, max: 19 }), meet), {
      seed: 1,
      numRuns: 100,
    });
  });

  test('stop at the nearest of several things in one tick', () => {
    const game = InvadersRun.quiet({ tune: { shotSpeed: 300 } })
      .line(4.5, 10, [
        [0, 0.2],
        [0, 0],
      ])
      .stand(4.5);
    const [farther] = game.state.aliens;
    expect(game.fire().play(0.2).state.aliens).toEqual([farther]);
  });

  test.each([
    [[], 1, 1],
    [['twin'], 2, 2],
    [['piercing'], 1, 3],
    [['spread'], 3, 3],
  ])('of the loadout %j cost one round and count as one hit', (loadout, shots, kills) => {
    const wall = [0, 1.8, 3.6, 5.4].flatMap((up) => [-2, 0, 2].map((across) => [across, up]));
    const game = InvadersRun.quiet({ loadout, tune: { marchSpeed: 0.3 } })
      .line(4.5, 13, wall)
      .stand(4.5)
      .fire();
    expect(game.bodies('shot')).toHaveLength(shots);
    expect([game.play(1).state.score, game.facts]).toMatchObject([
      100 * kills,
      { ammo: 79, fired: 1, hits: 1 },
    ]);
  });
});

describe('bombs', () => {
  test('fall by gravity, and cost the same number of people even on a ruin', () => {
    const game = InvadersRun.quiet({ tune: { gravity: 8 } }).bomb(13, 10);
    expect(game.play(0.5).bodies('bomb')[0].vy).toBeCloseTo(-7);
    for (let more = 0; more < 3; more++) game.bomb(13, 1);
    expect(game.play(2).state.districts.slice(-3)).toEqual([10_000, 5600, 0]);
  });

  test('erode a bunker from above, as shots do from below, until there is a way through', () => {
    const game = InvadersRun.quiet()
      .line(-9, 19, [[0, 0]])
      .stand(9);
    const [, middle, right] = game.state.bunkers;
    const whole = blocksIn(middle);
    game.bomb(0, 6).fire().play(0.5);
    expect([blocksIn(middle).slice(0, 3), blocksIn(right).slice(3)]).toEqual([
      whole.slice(0, 3),
      whole.slice(3),
    ]);
    expect(blocksIn(middle)[6]).toBeLessThan(whole[6]);
    expect(blocksIn(right)[0]).toBeLessThan(whole[0]);
    for (let more = 0; more < 4; more++) game.bomb(0, 6).play(1.5);
    expect(game.all('cityHit').length).toBeGreaterThan(0);
  });

  test('two at once take one life, and the last life or the last person ends the game', () => {
    expect(InvadersRun.quiet().bomb(-4.5, 3).bomb(-4.5, 3).play(1).facts.lives).toBe(4);
    expect(InvadersRun.quiet({ mode: 'ace' }).bomb(-4.5, 3).play(1).state.outcome).toBe('lost');
    const districts = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    expect(InvadersRun.quiet().set({ districts }).bomb(13, 1).play(1).state.outcome).toBe('lost');
  });
});

describe('ammo', () => {
  test.each([
    [[], 15],
    [['big-crates'], 25],
  ])('comes from kills, with the loadout %j', (loadout, rounds) => {
    const game = InvadersRun.quiet({ loadout, tune: { crateRate: 100 } });
    const [alien] = game.state.aliens;
    expect(game.stand(alien.x).shoot(alien).until('collect').facts.ammo).toBe(80 + rounds);
  });

  test.each([0, 30])(
    'is dropped again for a dry ship that lets a supply go, with gravity %d',
    (gravity) => {
      const game = InvadersRun.quiet({ tune: { gravity } }).set({ ammo: 0 }).tick().stand(12);
      const [crate] = game.until('supply').state.crates;
      expect(crate.x).toBe(8);
      expect(game.stand(crate.x).until('collect').facts.ammo).toBe(15);
    },
  );

  test('a player who fires every round and misses can still win', () => {
    const game = new InvadersRun({ tune: { crateRate: 0 } })
      .stand(-14.2)
      .set({ warpLeft: 1e9 })
      .hold('fire')
      .until('supply');
    expect(game.facts).toMatchObject({ ammo: 0, fired: 80, hits: 0 });
    const bot = game.run.rules.bot('expert', 1);
    game
      .set({ warpLeft: 0 })
      .play(600, (state) => bot.play(state, game.run.tuning, game.run.input));
    expect(game.state.outcome).toBe('won');
  });
});

describe('the flagship', () => {
  const summoned = (wave, mode = 'pilot') =>
    InvadersRun.quiet({ mode }).set({ wave, aliens: [] }).tick();

  test('crosses between waves, and is worth 500 to whoever is quick enough', () => {
    const passed = summoned(1).until('warp');
    expect([passed.state.score, passed.facts.wave]).toEqual([0, 2]);
    const game = summoned(1).play(2);
    for (let hit = 0; hit < 10; hit++) game.shoot(game.state.flagship).tick();
    expect([game.state.score, game.facts.wave]).toEqual([500, 2]);
  });

  test('signals its beam, which hits a ship that stays and not one that leaves', () => {
    const lives = (key) =>
      summoned(5).until('charge').play(0.5).hold(key).until('beam').play(0.8).facts.lives;
    expect([lives('none'), lives('left')]).toEqual([2, 3]);
  });

  test('cannot be beaten from under its head, and what it deflects is no hit', () => {
    const game = summoned(3, 'cadet').play(3).hold('fire').play(60);
    expect(game.all('deflect').length).toBeGreaterThan(20);
    expect(game.state).toMatchObject({ outcome: 'lost', flagship: { health: 5 } });
    expect(game.facts.hits).toBe(game.all('intercept').length);
  });

  test.each([
    ['cadet', 3],
    ['ace', 8],
  ])('on %s falls in five attacks, and the win pays its bonuses', (mode, wave) => {
    const game = summoned(wave, mode);
    game.state.ships[0].protection = 1e9;
    game.play(
      60,
      ({ flagship, tick }) =>
        flagship && tick % 24 === 0 && game.shoot({ x: flagship.x + 3, y: flagship.y }),
    );
    const { population, hits, fired } = game.facts;
    expect([game.state.outcome, game.all('charge').length]).toEqual(['won', 5]);
    expect(game.state.score).toBe(500 + population / 20 + Math.round((3000 * hits) / fired));
  });
});

test('a formation that gets too low falls straight, and never sweeps the ship’s lane', () => {
  const game = InvadersRun.quiet()
    .line(0, 4.4, [[0, 0]])
    .stand(2.5)
    .until('landing');
  expect([game.all('landing')[0].x, game.facts.lives]).toEqual([expect.closeTo(0, 1), 5]);
});

test('the fast ship is faster, and every ship stops at the edge', () => {
  const ships = [[], ['fast-ship']].map((loadout) =>
    InvadersRun.quiet({ loadout }).hold('right').play(0.5),
  );
  expect(ships.map(({ state }) => state.ships[0].x)).toEqual([
    expect.closeTo(1.5),
    expect.closeTo(3.3),
  ]);
  expect(ships[1].play(2).state.ships[0]).toMatchObject({ x: 14.2, vx: 0 });
});
