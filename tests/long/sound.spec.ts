import { CATALOGUE } from '../../src/games/catalogue';
import { chomp } from '../../src/games/chomp';
import { TENSION as RUSH_TENSION } from '../../src/games/chomp/rush/music';
import { THEMES } from '../../src/games/chomp/rules/rush/plan';
import { dodgeball } from '../../src/games/dodgeball';
import { BALL_KINDS } from '../../src/games/dodgeball/rules/tournament/kinds';
import { VENUES } from '../../src/games/dodgeball/rules/tournament/plan';
import { TENSION as MATCH_TENSION } from '../../src/games/dodgeball/tournament/tunes';
import { WORLD_IDS } from '../../src/games/invaders/rules/campaign/worlds';
import { bundle } from '../../tools/bundle';
import { expect, test } from '../browser/fixtures';

/** The mixer's ceiling rounds a peak off below this, and cuts it flat just above. */
const FLAT_TOP = 0.93;
/** One effect, or a pile-up in real play, stays under this. Only every sound at once may pass it. */
const LOUDEST_IN_PLAY = 0.81;

/** Returns a function that calls a method of a game's sounds in the page. */
async function loadHarness(page, entry = 'sound-harness') {
  test.setTimeout(600_000);
  await page.addScriptTag({ content: await bundle(`tests/long/${entry}.ts`) });
  await page.evaluate(() => loadSounds());
  return (game, method, ...args) =>
    page.evaluate(([id, name, all]) => sound[id][name](...all), [game, method, args]);
}

function likeness(a, b) {
  return a.fingerprint.reduce((sum, cell, index) => sum + cell * b.fingerprint[index], 0);
}

function expectAudibleAndDistinct(effects) {
  expect(
    effects
      .filter(({ peak }) => peak < 0.04 || peak > LOUDEST_IN_PLAY)
      .map(({ type, peak }) => [type, peak]),
  ).toEqual([]);
  const pairs = effects.flatMap((a, index) =>
    effects.slice(0, index).map((b) => [a.type, b.type, likeness(a, b)]),
  );
  expect(pairs.filter((pair) => pair[2] > 0.97)).toEqual([]);
}

async function expectTuneToSwell(call, name, tensions) {
  let last = 0;
  for (const tension of tensions) {
    const { quietestSecond, peak, loudness } = await call('tune', name, tension);
    expect(quietestSecond, name).toBeGreaterThan(0.015);
    expect(peak, name).toBeLessThan(0.6);
    expect(loudness, `${name} ${tension}`).toBeGreaterThan(last);
    last = loudness;
  }
}

async function expectPileUpsUnclipped(call, stages) {
  for (const stage of stages) {
    const peak = await call('pileUp', stage);
    expect(peak, stage).toBeGreaterThan(0.3);
    expect(peak, stage).toBeLessThan(LOUDEST_IN_PLAY);
  }
}

test('rendered offline, the sounds are audible, distinct, placed, and never clip', async ({
  page,
}) => {
  const call = await loadHarness(page);

  for (const game of [...CATALOGUE.map(({ id }) => id), 'boardwalk', 'foundry']) {
    const { isListed, hasMusic } = await page.evaluate((id) => sound[id], game);
    const effects = await call(game, 'effects');
    expect(effects.length, game).toBeGreaterThan(isListed ? 15 : 0);
    if (isListed) expect(hasMusic, game).toBe(true);
    expectAudibleAndDistinct(effects);

    if (!hasMusic) continue;
    const tune = await call(game, 'music', false);
    expect(tune.quietestSecond).toBeGreaterThan(0.015);
    expect(tune.peak).toBeLessThan(0.6);
    const din = await call(game, 'music', true);
    expect(din.peak).toBeGreaterThan(tune.peak);
    expect(din.peak).toBeLessThan(FLAT_TOP);
  }

  const effect = (...args) => call('pinball', 'effect', ...args);
  const [onLeft, onRight] = [
    await effect('bumper', { x: 0.03 }),
    await effect('bumper', { x: 0.54 }),
  ];
  expect(onLeft.left).toBeGreaterThan(2 * onLeft.right);
  expect(onRight.right).toBeGreaterThan(2 * onRight.left);
  const [soft, hard] = [
    await effect('steelHit', { speed: 0.2 }),
    await effect('steelHit', { speed: 3 }),
  ];
  expect(hard.peak).toBeGreaterThan(3 * soft.peak);
  expect((await effect('bumper', {}, true)).peak).toBeLessThan(1e-4);

  for (const theme of ['ASTRO', 'FOUNDRY']) {
    for (const name of ['mission', 'lock', 'wizard']) {
      const { quietestSecond, peak } = await call('pinball', 'tune', theme, name);
      expect(quietestSecond).toBeGreaterThan(0.015);
      expect(peak).toBeLessThan(0.6);
    }
  }
  const rolling = (ball) => call('pinball', 'rolling', ball);
  const [crawl, dash] = [await rolling({ vy: 0.2 }), await rolling({ vy: 2.5, x: 0.03 })];
  expect((await rolling({})).during).toBeLessThan(1e-4);
  expect(dash.during).toBeGreaterThan(Math.max(0.015, 2 * crawl.during));
  expect(dash.left).toBeGreaterThan(2 * dash.right);
  expect(dash.after).toBeLessThan(dash.during / 50);

  const eight = { bubbles: Array.from({ length: 8 }) };
  const [first, middle, last] = await call('spinner', 'pitches', 'pop', eight, [0.02, 0.23, 0.45]);
  expect(middle).toBeGreaterThan(1.3 * first);
  expect(last).toBeGreaterThan(1.3 * middle);
});

test('Star Invaders has a sound for each alien and gun, and a tune for each world', async ({
  page,
}) => {
  const harness = await loadHarness(page);
  const call = (...args) => harness('invaders', ...args);

  for (const type of ['kill', 'fire', 'bonus'])
    expectAudibleAndDistinct(await call('variants', type));
  const boulder = { index: -1 };
  expectAudibleAndDistinct(
    await Promise.all(
      ['bounce', 'wreckShot', 'crash'].map((type) => call('effect', type, boulder)),
    ),
  );

  for (const type of ['smash', 'chainUp']) {
    let last = 0;
    for (const amount of [2, 3, 5, 8]) {
      const [pitch] = await call('pitches', type, { amount }, [0.25]);
      expect(pitch, `${type} ${amount}`).toBeGreaterThan(1.05 * last);
      last = pitch;
    }
  }

  for (const world of WORLD_IDS) {
    await expectTuneToSwell(call, world, [0, 0.5, 1]);
    expect((await call('din', world)).peak, world).toBeLessThan(FLAT_TOP);
  }
});

test('Rush has a sound for each event, runs that climb, and a tune for each theme', async ({
  page,
}) => {
  const harness = await loadHarness(page, 'sound-stage-harness');
  const call = (...args) => harness('rush', ...args);

  expectAudibleAndDistinct(await call('effects'));
  for (const [type, steps] of [
    ['pellet', [0, 2, 4, 6, 14, 46].map((index) => ({ index }))],
    ['pellet', [0.1, 0.5, 1].map((strength) => ({ index: 0, strength }))],
    ['eaten', [6, 7, 8, 20, 36].map((index) => ({ index }))],
  ]) {
    let last = 0;
    for (const fields of steps) {
      const [pitch] = await call('pitches', type, fields, [0.05]);
      expect(pitch, `${type} ${JSON.stringify(fields)}`).toBeGreaterThan(last);
      last = pitch;
    }
  }
  const train = Array.from({ length: 40 }, (_, index) => ({ index, x: index / 4 - 5 }));
  expect(await call('together', 'scatter', train)).toBeLessThan(
    (await call('effect', 'caught')).peak / 2,
  );

  for (const theme of THEMES)
    await expectTuneToSwell(call, theme, [0, RUSH_TENSION.topChain, RUSH_TENSION.closing]);
  await expectPileUpsUnclipped(call, chomp.stages.ids);
});

test('the tournament has a sound for each event and ball, and a tune for each venue', async ({
  page,
}) => {
  const harness = await loadHarness(page, 'sound-stage-harness');
  const call = (...args) => harness('tournament', ...args);

  const warning = await call('effect', 'windUp', { athlete: 1 });
  expectAudibleAndDistinct([...(await call('effects')), warning]);
  for (const type of ['windUp', 'throw', 'bounce', 'hit', 'strike']) {
    const kinds = BALL_KINDS.map(async (ball) => ({
      ...(await call('effect', type, { ball, athlete: 1 })),
      type: `${ball} ${type}`,
    }));
    expectAudibleAndDistinct(await Promise.all(kinds));
  }
  const [reach, caught, fumble] = await Promise.all(
    ['reach', 'catch', 'fumble'].map((type) => call('effect', type)),
  );
  for (const pair of [
    [reach, caught],
    [reach, fumble],
    [caught, fumble],
  ])
    expect(likeness(...pair)).toBeLessThan(0.7);

  const [tap, full] = [await call('charge', 0.05), await call('charge', 1)];
  expect(full).toBeGreaterThan(0.025);
  expect(tap).toBeLessThan(full / 10);

  for (const venue of Object.keys(VENUES))
    await expectTuneToSwell(call, venue, [0, ...Object.values(MATCH_TENSION)]);
  await expectPileUpsUnclipped(call, dodgeball.stages.ids);
});
