import { cpSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { build } from 'vite';
import { expect, serve, test } from '../browser/fixtures';
import { FLAGS, isStored, open, runTrials, screenOf } from '../browser/installed';

test.use({ serviceWorkers: 'allow', viewport: { width: 640, height: 400 } });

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
