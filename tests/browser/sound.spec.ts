import { build } from 'vite';
import { expect, test } from './fixtures';

test('rendered offline, the sounds are audible, distinct, placed, and never clip', async ({
  page,
}) => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      lib: { entry: 'tests/browser/sound-harness.ts', formats: ['iife'], name: 'harness' },
    },
  });
  await page.addScriptTag({ content: output[0].code });
  const effect = (...args) => page.evaluate((all) => sound.effect(...all), args);

  const effects = [];
  for (const type of await page.evaluate(() => sound.types)) effects.push(await effect(type));
  expect(effects.length).toBeGreaterThan(20);
  expect(
    effects.filter(({ peak }) => peak < 0.04 || peak > 0.95).map(({ type, peak }) => [type, peak]),
  ).toEqual([]);
  const likeness = (a, b) =>
    a.fingerprint.reduce((sum, cell, index) => sum + cell * b.fingerprint[index], 0);
  const pairs = effects.flatMap((a, index) =>
    effects.slice(0, index).map((b) => [a.type, b.type, likeness(a, b)]),
  );
  expect(pairs.filter((pair) => pair[2] > 0.97)).toEqual([]);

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

  const tune = await page.evaluate(() => sound.music(false));
  expect(tune.quietestSecond).toBeGreaterThan(0.015);
  expect(tune.peak).toBeLessThan(0.6);
  const din = await page.evaluate(() => sound.music(true));
  expect(din.peak).toBeGreaterThan(tune.peak);
  expect(din.peak).toBeLessThan(0.95);
});
