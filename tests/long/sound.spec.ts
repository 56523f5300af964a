import { CATALOGUE } from '../../src/games/catalogue';
import { WORLD_IDS } from '../../src/games/invaders/rules/campaign/worlds';
import { bundle } from '../../tools/bundle';
import { expect, test } from '../browser/fixtures';

/** Returns a function that calls a method of a game's sounds in the page. */
async function loadHarness(page) {
  test.setTimeout(600_000);
  await page.addScriptTag({ content: await bundle('tests/long/sound-harness.ts') });
  await page.evaluate(() => loadSounds());
  return (game, method, ...args) =>
    page.evaluate(([id, name, all]) => sound[id][name](...all), [game, method, args]);
}

function likeness(a, b) {
  return a.fingerprint.reduce((sum, cell, index) => sum + cell * b.fingerprint[index], 0);
}

function expectAudibleAndDistinct(effects) {
  expect(
    effects.filter(({ peak }) => peak < 0.04 || peak > 0.95).map(({ type, peak }) => [type, peak]),
  ).toEqual([]);
  const pairs = effects.flatMap((a, index) =>
    effects.slice(0, index).map((b) => [a.type, b.type, likeness(a, b)]),
  );
  expect(pairs.filter((pair) => pair[2] > 0.97)).toEqual([]);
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
    expect(din.peak).toBeLessThan(0.95);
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
    let last = 0;
    for (const tension of [0, 0.5, 1]) {
      const { quietestSecond, peak, loudness } = await call('tune', world, tension);
      expect(quietestSecond, world).toBeGreaterThan(0.015);
      expect(peak, world).toBeLessThan(0.6);
      expect(loudness, world).toBeGreaterThan(last);
      last = loudness;
    }
    expect((await call('din', world)).peak, world).toBeLessThan(0.95);
  }
});
