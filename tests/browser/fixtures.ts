import { test as base, expect } from '@playwright/test';
import { preview } from 'vite';
import { SECURITY_HEADERS } from '../../tools/launcher/policy.mjs';
import { drawNoPixels, playCoarseSound, seedMathRandom } from './page-scripts';

/** The details of a test that looks at the picture. No other test's draw calls fill any pixel. */
export const WITH_PIXELS = { tag: '@pixels' };

/** Vite would gzip every file again for each test's fresh profile. */
const UNCOMPRESSED = {
  name: 'uncompressed',
  configurePreviewServer({ middlewares }) {
    middlewares.use((request, _, next) => {
      delete request.headers['accept-encoding'];
      next();
    });
  },
};

/** Serves a build from a subfolder, under the launcher's policy. */
export function serve(outDir) {
  return preview({
    base: '/some/folder/',
    // As on a static host, a missing file is not answered with the page.
    appType: 'mpa',
    build: { outDir },
    plugins: [UNCOMPRESSED],
    preview: { port: 0, headers: SECURITY_HEADERS },
  });
}

/** Every test gets the production build, and fails on any console error, such as a policy's refusal. */
export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const server = await serve('dist');
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: 'worker' },
  ],

  page: async ({ page, context }, use, { tags }) => {
    if (!tags.includes(WITH_PIXELS.tag)) await context.addInitScript(drawNoPixels);
    await context.addInitScript(playCoarseSound);
    // Not for a second tab, whose entries in the save need ids of their own.
    await page.addInitScript(seedMathRandom);
    await use(page);
  },

  errors: [
    async ({ page }, use) => {
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  game: async ({ page, site }, use, { tags }) => {
    // Low is the quickest to draw, but the slowest to build, because it simplifies every mesh.
    const quality = tags.includes(WITH_PIXELS.tag) ? 'low' : 'medium';
    const status = () => page.evaluate(() => arcade.status());
    const advance = (seconds) => page.evaluate((time) => arcade.advance(time), seconds);
    await use({
      status,
      advance,
      async open(link = '#/pinball', flags = `manual&quality=${quality}`) {
        await page.goto(`${site}?${flags}${link}`);
        await page.evaluate(() => arcade.ready);
      },
      play: (options, id = 'pinball') => page.evaluate((all) => arcade.play(...all), [id, options]),
      /** From now on only `advance` counts as stillness, however slow the machine is. */
      stopRealClock: () =>
        page.evaluate(() => {
          const now = performance.now();
          performance.now = () => now;
          Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
        }),
      draw: () => page.evaluate(() => arcade.draw()),
      screen: async () => (await status()).screen,
      run: async () => (await status()).run,
      ball: async () => (await status()).run.bodies.find(({ kind }) => kind === 'ball'),
      async isRaised(id) {
        await advance(0.15);
        return Math.sin((await status()).run.bodies.find((body) => body.id === id).angle) > 0;
      },
      async plunge() {
        await page.keyboard.down('ArrowDown');
        await advance(1);
        await page.keyboard.up('ArrowDown');
      },
    });
  },
});

export { expect };
