import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KNOBS } from '../../../src/games/invaders/rules/knobs';
import { Range } from './range';

const blocksIn = ({ rows }) => rows.map((bits) => bits.toString(2).replaceAll('0', '').length);
const within = ({ min, max }) =>
  fc.oneof(fc.constantFrom(min, max), fc.double({ min, max, noNaN: true }));

describe('shots', () => {
  test('come from the nose at the fire rate, and a tap during the reload is not lost', () => {
    const range = Range.quiet().fire();
    expect(range.all('fire')).toMatchObject([{ x: -4.5, y: 2.6 }]);
    expect(range.play(0.25).fire().play(0.2).facts.ammo).toBe(78);
    expect(range.play(1).hold('fire').play(2).facts.ammo).toBe(72);
  });

  test('graze an alien or miss it, exactly as geometry says, at every speed', () => {
    const graze = (shotSpeed, y, side, isHit) => {
      const range = Range.quiet({ tune: { shotSpeed } })
        .line(0, y, [
          [0, 0],
          [9, 0],
        ])
        .set({ bunkers: [] });
      range.run.tuning.marchSpeed = 0;
      range
        .stand(side * (0.78 + 0.15 + (isHit ? -0.002 : 0.002)))
        .fire()
        .play(20 / shotSpeed);
      expect(range.state.score).toBe(isHit ? 100 : 0);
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
      const setUp = () => Range.quiet({ tune: { shotSpeed, gravity: 30 } }).line(-9, 19, [[0, 0]]);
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
    const range = Range.quiet({ tune: { shotSpeed: 300 } })
      .line(4.5, 10, [
        [0, 0.2],
        [0, 0],
      ])
      .stand(4.5);
    const [farther] = range.state.aliens;
    expect(range.fire().play(0.2).state.aliens).toEqual([farther]);
  });

  test.each([
    [[], 1, 1],
    [['twin'], 2, 2],
    [['piercing'], 1, 3],
    [['spread'], 3, 3],
  ])('of the loadout %j cost one round and count as one hit', (loadout, shots, kills) => {
    const wall = [0, 1.8, 3.6, 5.4].flatMap((up) => [-2, 0, 2].map((across) => [across, up]));
    const range = Range.quiet({ loadout, tune: { marchSpeed: 0.3 } })
      .line(4.5, 13, wall)
      .stand(4.5)
      .fire();
    expect(range.bodies('shot')).toHaveLength(shots);
    expect([range.play(1).state.score, range.facts]).toMatchObject([
      100 * kills,
      { ammo: 79, fired: 1, hits: 1 },
    ]);
  });
});

describe('bombs', () => {
  test('fall by gravity, and cost the same number of people even on a ruin', () => {
    const range = Range.quiet({ tune: { gravity: 8 } }).bomb(13, 10);
    expect(range.play(0.5).bodies('bomb')[0].vy).toBeCloseTo(-7);
    for (let more = 0; more < 3; more++) range.bomb(13, 1);
    expect(range.play(2).state.districts.slice(-3)).toEqual([10_000, 5600, 0]);
  });

  test('erode a bunker from above, as shots do from below, until there is a way through', () => {
    const range = Range.quiet()
      .line(-9, 19, [[0, 0]])
      .stand(9);
    const [, middle, right] = range.state.bunkers;
    const whole = blocksIn(middle);
    range.bomb(0, 6).fire().play(0.5);
    expect([blocksIn(middle).slice(0, 3), blocksIn(right).slice(3)]).toEqual([
      whole.slice(0, 3),
      whole.slice(3),
    ]);
    expect(blocksIn(middle)[6]).toBeLessThan(whole[6]);
    expect(blocksIn(right)[0]).toBeLessThan(whole[0]);
    for (let more = 0; more < 4; more++) range.bomb(0, 6).play(1.5);
    expect(range.all('cityHit').length).toBeGreaterThan(0);
  });

  test('two at once take one life, and the last life or the last person ends the game', () => {
    expect(Range.quiet().bomb(-4.5, 3).bomb(-4.5, 3).play(1).facts.lives).toBe(4);
    expect(Range.quiet({ mode: 'ace' }).bomb(-4.5, 3).play(1).state.outcome).toBe('lost');
    const districts = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    expect(Range.quiet().set({ districts }).bomb(13, 1).play(1).state.outcome).toBe('lost');
  });
});

describe('ammo', () => {
  test.each([
    [[], 15],
    [['big-crates'], 25],
  ])('comes from kills, with the loadout %j', (loadout, rounds) => {
    const range = Range.quiet({ loadout, tune: { crateRate: 100 } });
    const [alien] = range.state.aliens;
    expect(range.stand(alien.x).shoot(alien).until('collect').facts.ammo).toBe(80 + rounds);
  });

  test.each([0, 30])(
    'is dropped again for a dry ship that lets a supply go, with gravity %d',
    (gravity) => {
      const range = Range.quiet({ tune: { gravity } }).set({ ammo: 0 }).tick().stand(12);
      const [crate] = range.until('supply').state.crates;
      expect(crate.x).toBe(8);
      expect(range.stand(crate.x).until('collect').facts.ammo).toBe(15);
    },
  );

  test('a player who fires every round and misses can still win', () => {
    const range = new Range({ tune: { crateRate: 0 } })
      .stand(-14.2)
      .set({ warpLeft: 1e9 })
      .hold('fire')
      .until('supply');
    expect(range.facts).toMatchObject({ ammo: 0, fired: 80, hits: 0 });
    const bot = range.run.rules.bot('expert', 1);
    range
      .set({ warpLeft: 0 })
      .play(600, (state) => bot.play(state, range.run.tuning, range.run.input));
    expect(range.state.outcome).toBe('won');
  });
});

describe('the flagship', () => {
  const summoned = (wave, mode = 'pilot') => Range.quiet({ mode }).set({ wave, aliens: [] }).tick();

  test('crosses between waves, and is worth 500 to whoever is quick enough', () => {
    const passed = summoned(1).until('warp');
    expect([passed.state.score, passed.facts.wave]).toEqual([0, 2]);
    const range = summoned(1).play(2);
    for (let hit = 0; hit < 10; hit++) range.shoot(range.state.flagship).tick();
    expect([range.state.score, range.facts.wave]).toEqual([500, 2]);
  });

  test('signals its beam, which hits a ship that stays and not one that leaves', () => {
    const lives = (key) =>
      summoned(5).until('charge').play(0.5).hold(key).until('beam').play(0.8).facts.lives;
    expect([lives('none'), lives('left')]).toEqual([2, 3]);
  });

  test('cannot be beaten from under its head, and what it deflects is no hit', () => {
    const range = summoned(3, 'cadet').play(3).hold('fire').play(60);
    expect(range.all('deflect').length).toBeGreaterThan(20);
    expect(range.state).toMatchObject({ outcome: 'lost', flagship: { health: 5 } });
    expect(range.facts.hits).toBe(range.all('intercept').length);
  });

  test.each([
    ['cadet', 3],
    ['ace', 8],
  ])('on %s falls in five attacks, and the win pays its bonuses', (mode, wave) => {
    const range = summoned(wave, mode);
    range.state.ship.protection = 1e9;
    range.play(
      60,
      ({ flagship, tick }) =>
        flagship && tick % 24 === 0 && range.shoot({ x: flagship.x + 3, y: flagship.y }),
    );
    const { population, hits, fired } = range.facts;
    expect([range.state.outcome, range.all('charge').length]).toEqual(['won', 5]);
    expect(range.state.score).toBe(500 + population / 20 + Math.round((3000 * hits) / fired));
  });
});

test('a formation that gets too low falls straight, and never sweeps the ship’s lane', () => {
  const range = Range.quiet()
    .line(0, 4.4, [[0, 0]])
    .stand(2.5)
    .until('landing');
  expect([range.all('landing')[0].x, range.facts.lives]).toEqual([expect.closeTo(0, 1), 5]);
});

test('the fast ship is faster, and every ship stops at the edge', () => {
  const ships = [[], ['fast-ship']].map((loadout) =>
    Range.quiet({ loadout }).hold('right').play(0.5),
  );
  expect(ships.map(({ state }) => state.ship.x)).toEqual([
    expect.closeTo(1.5),
    expect.closeTo(3.3),
  ]);
  expect(ships[1].play(2).state.ship).toMatchObject({ x: 14.2, vx: 0 });
});
