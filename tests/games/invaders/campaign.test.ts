import { describe, expect, test } from 'vitest';
import { invaders } from '../../../src/games/invaders';
import { BOSS_IDS, BOSSES } from '../../../src/games/invaders/rules/campaign/bosses';
import { partsInPlay } from '../../../src/games/invaders/rules/campaign/boss-damage';
import { readStage } from '../../../src/games/invaders/rules/campaign/schema';
import { UPGRADE_IDS } from '../../../src/games/invaders/rules/campaign/upgrades';
import { STATS } from '../../../src/games/invaders/stats';
import { NEVER } from '../scripted-run';
import { CampaignRun, STAGE } from './campaign-run';

const squad = (fields) => ({ waves: [[{ ...STAGE.waves[0][0], ...fields }]] });

describe('stages', () => {
  test('are twelve, over three worlds that each have their own gravity and end in a boss', async () => {
    const { stages } = invaders;
    const files = await Promise.all(stages.ids.map(async (id) => (await stages.load(id)).file));
    expect(files.map(({ world }) => world)).toEqual(
      ['harbour', 'moon', 'giant'].flatMap((world) => Array(4).fill(world)),
    );
    expect(files.map(({ boss }) => boss)).toEqual(BOSS_IDS.flatMap((id) => [null, null, null, id]));
    const games = await Promise.all([0, 4, 8].map((at) => CampaignRun.stage(stages.ids[at])));
    expect(games.map(({ run }) => run.tuning.gravity)).toEqual([4.5, 1.6, 9]);
  });

  test.each([
    [squad({ aliens: ['wasp'] }), /"waves\[0\]\[0\]\.aliens\[0\]" must be one of "moth"/],
    [squad({ shape: 'blob' }), /shape" must be one of "one"/],
    [squad({ shape: ['   '] }), /shape\[0\]" must be up to 21 spaces and digits/],
    [
      squad({
        path: [
          [0, 2],
          [1, 9],
        ],
      }),
      /path\[0\]\[1\]" must be a number from 7 to 20/,
    ],
    [{ world: undefined }, /"world" is missing/],
  ])('a fault in a file is named: %#', (fields, message) => {
    expect(() => readStage({ ...STAGE, ...fields })).toThrow(message);
  });

  test('a squad flies through the points of its own path, and then to its own shape', () => {
    const path = [
      [0, 20],
      [0, 9],
      [0, 14],
    ];
    const game = CampaignRun.of(squad({ shape: ['1 2'], aliens: ['moth', 'jelly'], path }));
    const heights = [];
    game.play(6, ({ aliens }) => heights.push(...aliens.slice(0, 1).map(({ y }) => y)));
    expect(Math.min(...heights)).toBeCloseTo(9, 0);
    const [moth, jelly] = game.state.aliens;
    expect([moth.kind, moth.role, jelly.kind]).toEqual(['moth', 'marching', 'jelly']);
    expect(Math.abs(moth.x - jelly.x)).toBeCloseTo(2);
  });

  test('a squad that passes leaves by itself, and any other sinks until it lands', () => {
    const passing = CampaignRun.of(squad({ path: 'low', move: 'pass' })).play(20);
    expect(passing.run.report()).toMatchObject({ outcome: 'won', facts: { kills: 0 } });
    const staying = CampaignRun.of().stand(14).until('landing');
    expect(staying.facts.population).toBe(97_000);
  });

  test('the bunkers are mended after every third wave', () => {
    const [[passing]] = squad({ path: 'low', move: 'pass' }).waves;
    const game = CampaignRun.of({ bunkers: [9], waves: Array(4).fill([passing]) });
    game.state.bunkers[0].rows.fill(0);
    expect([1, 2, 3].map(() => game.until('cleared').bodies('bunker').length)).toEqual([0, 0, 1]);
  });

  test.each([
    [89_999, 1e6, 1],
    [90_000, 0, 2],
    [90_000, 30_000, 3],
  ])('a win with %d people and %d points earns medal %d', (people, score, medal) => {
    const game = CampaignRun.of(squad({ path: 'low', move: 'pass' })).set({ score });
    game.state.districts[0] -= 10_000;
    game.state.districts[1] -= 90_000 - people;
    expect(game.play(20).facts.medal).toBe(medal);
  });
});

describe('the new aliens', () => {
  test('a mirror throws a shot back as a bomb, until its shield drops', () => {
    const game = CampaignRun.empty();
    const mirror = game.alien('mirror', 0, 15);
    expect(game.shoot(mirror).state.bombs).toMatchObject([{ x: 0 }]);
    expect(game.play(2).shoot(mirror).points('kill')).toEqual([200]);
  });

  test('its shield does not stop a shot from the side, or a wreck', () => {
    const game = CampaignRun.empty();
    game.shoot(game.alien('mirror', 0, 15), -2, { vx: 60 }).set({ wrecks: [] });
    game.alien('mirror', 5, 15);
    game.wreck(5, 17);
    expect(game.play(1).state.aliens).toEqual([]);
  });

  test('a splitter that is shot becomes two mites, and one that is smashed does not', () => {
    const shot = CampaignRun.empty().kill('splitter').play(0.5);
    expect(shot.state.aliens.map(({ kind, vx }) => [kind, Math.sign(vx)])).toEqual([
      ['mite', -1],
      ['mite', 1],
    ]);
    const smashed = CampaignRun.empty();
    smashed.alien('splitter', 0, 15);
    smashed.wreck(0, 17);
    expect(smashed.until('smash').state.aliens).toEqual([]);
  });

  test('a carrier takes six shots, and launches mites meanwhile', () => {
    const game = CampaignRun.empty();
    const carrier = game.alien('carrier', 0, 17);
    for (let shots = 0; shots < 5; shots++) game.shoot(carrier);
    expect(game.until('launch').play(1).state.aliens).toMatchObject([carrier, { kind: 'mite' }]);
    expect(game.shoot(carrier).points('kill')).toEqual([500]);
  });

  test.each([
    ['keeps going', 2, (game) => game],
    ['stops at once', 2, (game) => game.hold()],
    ['stops between the lines', 3, (game) => game.play(0.2).hold()],
    ['kills it', 3, (game) => game.shoot(game.state.aliens[0])],
  ])('once a sniper aims, a ship that %s has %d lives', (_, lives, answer) => {
    const game = CampaignRun.empty();
    game.alien('sniper', 0, 18);
    answer(game.play(2.5).hold('right').until('aim')).play(1.2);
    expect(game.facts.lives).toBe(lives);
  });
});

describe('the chain', () => {
  function chained(kills) {
    const game = CampaignRun.empty();
    for (let kill = 0; kill < kills; kill++) game.kill(kill % 2 ? 'moth' : 'jelly');
    return game;
  }

  test('rises by one for every five kills, up to ten', () => {
    expect(chained(6).points('kill')).toEqual([100, 100, 100, 100, 100, 200]);
    expect(chained(70).facts.multiplier).toBe(10);
  });

  test('loses more to a miss the higher it is', () => {
    const lost = [2, 22].map((kills) => {
      const game = chained(kills);
      const before = game.state.chain.links;
      game.alien('jelly', 10, 15);
      return before - game.shoot({ x: 0, y: 15 }).state.chain.links;
    });
    expect(lost).toEqual([1, 5]);
  });

  test('says when a miss lowers it, and loses nothing while there is nothing to hit', () => {
    const game = chained(10).shoot({ x: 0, y: 15 });
    expect(game.facts.multiplier).toBe(3);
    game.alien('jelly', 10, 15);
    expect(game.shoot({ x: 0, y: 15 }).all('chainDown')).toMatchObject([{ amount: 2 }]);
  });

  test('a passing squad pays a bonus for its last alien', () => {
    const game = CampaignRun.of(squad({ shape: 'pair', path: 'low', move: 'pass' })).play(4);
    for (const alien of game.state.aliens.toReversed()) game.set({ wrecks: [] }).shoot(alien);
    expect(game.points('bonus')).toEqual([1000]);
  });

  test('breaks after 2.5 s with something to shoot, and waits under an empty sky', () => {
    const game = chained(10).play(10);
    game.alien('jelly', 0, 15);
    expect(game.play(2.4).facts.multiplier).toBe(3);
    expect(game.play(0.2).facts).toMatchObject({ multiplier: 1, bestMultiplier: 3 });
  });

  test('breaks when the ship is hit', () => {
    const game = chained(10);
    game.state.bombs.push({ id: 999, x: -14, y: 3, vx: 0, vy: -9 });
    expect(game.until('shipHit').facts.multiplier).toBe(1);
  });

  test('a diver scores double', () => {
    const game = CampaignRun.empty();
    const moth = Object.assign(game.alien('moth', 0, 15), { role: 'diving', age: 5 });
    expect(game.shoot(moth).points('kill')).toEqual([200]);
  });
});

describe('four of a colour', () => {
  test.each([
    ['moth', 'spread'],
    ['jelly', 'ricochet'],
    ['scarab', 'piercing'],
    ['mirror', 'rapid'],
  ])('of %s drop a %s gun for eight seconds', (kind, gun) => {
    const game = CampaignRun.empty().arm(kind);
    game.alien('jelly', -10, 15);
    expect(game.hold('fire').play(7.9).state.shots.at(-1).gun).toBe(gun);
    expect(game.play(0.5).state.shots.at(-1).gun).toBe('single');
  });

  test('must be in a row', () => {
    const game = CampaignRun.empty();
    for (const kind of ['moth', 'moth', 'moth', 'jelly', 'moth']) game.kill(kind);
    expect(game.state.capsules).toEqual([]);
  });
});

describe.each(BOSS_IDS)('%s', (id) => {
  function fight(options = {}) {
    const game = CampaignRun.of({ boss: id }, options).set({ wave: 1, lives: 99 });
    game.state.districts[0] = NEVER;
    return game.until('boss');
  }

  test('can be broken from below, part by part in three phases, and dies slowly', () => {
    const game = fight({ bot: 'expert' }).until('won', 200);
    const { parts } = BOSSES[id];
    const phases = game.all('partDown').map(({ index }) => parts[index].phase);
    expect(phases).toEqual(parts.map(({ phase }) => phase));
    const [[dying], [down]] = [game.all('bossDying'), game.all('bossDown')];
    expect(down.seconds - dying.seconds).toBeCloseTo(5);
    expect(game.events.filter(({ seconds }) => seconds > dying.seconds)).not.toContainEqual(
      expect.objectContaining({ type: expect.stringMatching(/Hit|crash|landing/) }),
    );
  });

  test('pays as much for its death to a player who keeps firing', () => {
    const game = fight({ bot: 'expert' }).until('bossDying', 200);
    const { multiplier } = game.facts;
    game.run.detachBot();
    expect(game.hold('fire').until('bossDown').points('bossDown')).toEqual([10_000 * multiplier]);
  });

  test('turns shots away from the parts of later phases', () => {
    const game = fight().until('charge');
    const last = game.state.boss.parts.at(-1);
    expect(partsInPlay(game.state.boss)).not.toContain(last);
    expect(game.shoot(last).all('deflect')).toHaveLength(1);
    expect(last.health).toBe(last.fullHealth);
  });

  test.each([0, 1, 2])('signals every attack of phase %d', (phase) => {
    const game = fight();
    game.state.boss.phase = phase;
    game.play(30);
    const harms = game.events.filter(({ type }) => ['bomb', 'aim'].includes(type));
    expect(harms.length).toBeGreaterThan(8);
    for (const { seconds } of harms) {
      const charge = game.all('charge').findLast((each) => each.seconds <= seconds);
      expect(seconds - charge.seconds).toBeGreaterThanOrEqual(0.8);
    }
  });
});

test('two people each fly a ship, and share five lives', () => {
  const game = CampaignRun.of({}, { mode: 'co-op' }).set({ pause: NEVER });
  game.hold('left').holdFor(1, 'right', 'fire').play(0.5);
  const [first, second] = game.state.ships;
  expect([first.x, second.x]).toEqual([expect.closeTo(-10.5), expect.closeTo(10.5)]);
  expect(game.all('fire').map(({ x }) => x > 4)).toEqual([true, true]);
  game.holdFor(1).state.bombs.push({ id: 999, x: second.x, y: 3, vx: 0, vy: -9 });
  expect(game.until('shipHit').all('shipHit')).toMatchObject([{ index: 1 }]);
  expect(game.facts.lives).toBe(4);
});

test('kills by shot and by wreck count toward the pilot level', () => {
  const game = CampaignRun.empty().kill();
  game.alien('moth', 0, 15);
  game.wreck(0, 17);
  const kills = game.until('smash').events.map((event) => STATS.count(event)?.alienKills ?? 0);
  expect(kills.reduce((sum, each) => sum + each)).toBe(2);
});

describe('Endless', () => {
  /** At the choice after the first wave. */
  function offered(seed = 1) {
    const game = CampaignRun.endless({ seed }).until('warp');
    return game.set({ squads: [], aliens: [] }).until('offer');
  }

  test('offers three upgrades, and a fresh press takes the one above the ship', () => {
    const game = offered().stand(8).hold('fire').play(3);
    const { upgrades } = game.state.offer;
    expect(new Set(upgrades).size).toBe(3);
    game.hold().play(0.8).hold('fire').tick();
    expect(game.state.upgrades).toEqual({ [upgrades[2]]: 1 });
  });

  test('takes nothing from a hammered key, and goes on by itself in the end', () => {
    const game = offered();
    for (let press = 0; press < 50; press++) game.hold('fire').play(0.05).hold().play(0.05);
    expect(game.state.upgrades).toEqual({});
    expect(game.until('warp', 16).all('upgrade')).toHaveLength(1);
  });

  const speedOf = (game) => game.hold('right').tick().state.ships[0].vx;
  const roundsOf = (game) => game.hold('fire').play(10).all('fire').length;
  const EFFECTS = {
    trigger: [roundsOf, 40, 47],
    engine: [speedOf, 12, 13.44],
    pierce: [(game) => game.hold('fire').tick().state.shots.at(-1).force, 1, 2],
    wings: [(game) => Math.sign(game.stand(5).hold('fire').play(3).all('bank').length), 0, 1],
    wrecker: [(game) => game.wreck(0, 10).radius, 0.55, 0.6875],
    fuse: [(game) => Math.round(game.kill().state.chain.left / 24) / 10, 2.5, 3.5],
    battery: [(game) => game.arm('jelly').state.weapon.ticks / 240, 8, 12],
    life: [(game) => game.facts.lives, 3, 4],
    rebuild: [(game) => game.facts.population, 80_000, 95_000],
    bunkers: [(game) => game.bodies('bunker').length, 2, 3],
    bounty: [(game) => game.kill().points('kill')[0], 100, 110],
  };

  test.each(UPGRADE_IDS)('%s does what it says', (id) => {
    const [measure, ...expected] = EFFECTS[id];
    const measured = [false, true].map((takes) => {
      const game = offered().play(1);
      game.state.districts.fill(0, 0, 2);
      game.state.bunkers[1].rows.fill(0);
      game.state.offer.upgrades.fill(id);
      if (takes) game.hold('fire').tick().hold();
      return measure(game.set({ offer: null, pause: NEVER }));
    });
    expect(measured).toEqual(expected.map((value) => expect.closeTo(value)));
  });

  test('deals the same waves and offers to two people on one seed, and others on another', () => {
    const deals = (seed, bot) => {
      const game = CampaignRun.endless({ seed, bot });
      return [1, 2].map(() => [
        game.until('warp').state.squads.map(({ move, waiting }) => [move, [...waiting]]),
        game.until('offer').state.offer.upgrades,
      ]);
    };
    expect(deals(3, 'casual')).toEqual(deals(3, 'expert'));
    expect(deals(4, 'expert')).not.toEqual(deals(3, 'expert'));
  });
});
