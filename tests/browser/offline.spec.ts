import { cpSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { build } from 'vite';
import { expect, serve, test } from './fixtures';

const FLAGS = '?manual&quality=low';

test.use({ serviceWorkers: 'allow', viewport: { width: 640, height: 400 } });

const screenOf = (page) => page.evaluate(() => arcade.status().screen);
const isStored = (page) => page.evaluate(() => navigator.serviceWorker.controller !== null);

async function open(page, address) {
  await page.goto(address);
  await page.evaluate(() => arcade.ready);
}

/** The lab, its worker and the worker's rules are each fetched only now. */
async function runTrials(page) {
  await page.keyboard.press('KeyT');
  await page.locator('.lil-title', { hasText: 'Trials' }).click();
  await page.getByRole('button', { name: 'Run trials' }).click();
  await expect(page.getByText(/games? each/)).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
}

test('after one visit to one game, the app can be installed and everything plays offline', async ({
  page,
  context,
}) => {
  const server = await serve('dist');
  const [site] = server.resolvedUrls.local;
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  try {
    const response = await page.goto(`${site}${FLAGS}#/chomp`);
    expect(response.headers()['content-security-policy']).toContain("default-src 'self';");
    await expect.poll(() => isStored(page)).toBe(true);
  } finally {
    await server.close();
  }
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.clearBrowserCache');

  await open(page, `${site}?quality=low&manual#/stats`);
  for (const { id } of await page.evaluate(() => arcade.games())) {
    const seconds = await page.evaluate(async (game) => {
      await arcade.play(game, { bot: 'expert', seed: 1 });
      await arcade.advance(1);
      return arcade.status().run.seconds;
    }, id);
    expect(seconds, id).toBe(1);
  }
  await runTrials(page);
  const fonts = await page.evaluate(() =>
    Promise.all([...document.fonts].map((font) => font.load().then(() => font.family))),
  );
  expect(new Set(fonts)).toEqual(new Set(['Orbitron', 'lil-gui']));

  const { url, errors, data } = await devtools.send('Page.getAppManifest');
  const { icons, start_url: start } = JSON.parse(data);
  expect([errors, new URL(start, url).href]).toEqual([[], site]);
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  const apple = {
    src: await page.locator('[rel=apple-touch-icon]').getAttribute('href'),
    sizes: '180x180',
  };
  for (const { src, sizes } of [...icons, apple]) {
    const measured = await page.evaluate(async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    }, src);
    expect(measured, src).toBe(sizes);
  }
  expect(requests.filter((address) => !address.startsWith(site))).toEqual([]);
});

test('a new build arrives by itself between runs, and a tab in mid-run keeps its own', async ({
  page,
  context,
}, testInfo) => {
  const [live, next] = ['live', 'next'].map((name) => testInfo.outputPath(name));
  cpSync('dist', live, { recursive: true });
  // Every file gets a new name, as after a change to what they all import.
  const rolldownOptions = { output: { hashCharacters: 'hex' } };
  await build({
    logLevel: 'warn',
    build: { outDir: next, rolldownOptions },
    worker: { rolldownOptions },
  });
  const nextFiles = readdirSync(`${next}/assets`);
  const isNew = (address) => nextFiles.includes(address.split('/').at(-1));
  const hasNewBuild = async (tab) => isNew(await tab.locator('script[src]').getAttribute('src'));
  const oldFiles = async () => {
    const stored = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url);
    });
    return stored.filter((address) => address.includes('/assets/') && !isNew(address));
  };
  async function expectToStay(screen) {
    await page.clock.runFor(2000);
    expect([await screenOf(page), await hasNewBuild(page)]).toEqual([screen, false]);
  }

  const server = await serve(live);
  const [site] = server.resolvedUrls.local;
  try {
    await context.clock.install();
    await open(page, `${site}${FLAGS}#/dodgeball`);
    await expect.poll(() => isStored(page)).toBe(true);
    await page.keyboard.press('Enter');
    const kiosk = await context.newPage();
    await open(kiosk, `${site}${FLAGS}#/showcase`);

    await test.step('a kiosk that nobody touches takes it', async () => {
      rmSync(live, { recursive: true });
      renameSync(next, live);
      await context.clock.fastForward(60_000);
      await expect.poll(() => hasNewBuild(kiosk)).toBe(true);
      await expect(kiosk).toHaveURL(/#\/showcase$/);
      await kiosk.close();
    });

    await test.step('play, a pause, the results and the lab are left alone', async () => {
      await expectToStay('playing');
      await page.keyboard.press('Escape');
      await expectToStay('paused');
      await page.keyboard.press('Escape');
      await page.evaluate(() => arcade.advance(300));
      await expectToStay('over');
      await page.evaluate(() => arcade.play('dodgeball', { seed: 1 }));
      await runTrials(page);
      await page.evaluate(() => (location.hash = '#/dodgeball?mode=junior'));
      await expectToStay('title');
      expect(await oldFiles()).not.toEqual([]);
    });

    await test.step('the title screen takes it, and the old files go', async () => {
      await page.keyboard.press('KeyT');
      await expect.poll(() => hasNewBuild(page)).toBe(true);
      await expect(page).toHaveURL(/#\/dodgeball\?mode=junior$/);
      await expect.poll(oldFiles).toEqual([]);
    });
  } finally {
    await server.close();
  }
});

test('without HTTPS there is no service worker, and the arcade plays', async ({ page, site }) => {
  // Loopback counts as secure, so the same server answers under another name.
  const insecure = 'http://arcade.test';
  const { origin, pathname } = new URL(site);
  await page.route(`${insecure}/**`, async (route) => {
    const url = route.request().url().replace(insecure, origin);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await open(page, `${insecure}${pathname}${FLAGS}#/chomp`);
  expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
  await page.keyboard.press('Enter');
  expect(await screenOf(page)).toBe('playing');
});
