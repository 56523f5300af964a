// A player of the first release comes back. That build is made from the git history.
import { cpSync, rmSync } from 'node:fs';
import { buildReleased } from '../../tools/bench/released-build';
import { expect, serve, test } from '../browser/fixtures';
import { FLAGS, isStored, open, screenOf } from '../browser/installed';

const LINKS = [
  'pinball?mode=three-ball&seed=7&tune=gravity:2.5,elasticity:0.9&beat=1200',
  'spinner?seed=3',
  'dodgeball?mode=super-senior&seed=4&beat=90',
  'chomp?mode=versus&seed=5',
  'invaders?mode=ace&seed=6&loadout=fast-ship,twin',
];

/** The terms of the run that each link starts. */
async function playLinks(page) {
  const terms = [];
  for (const link of LINKS) {
    await page.evaluate((hash) => (location.hash = hash), `#/${link}`);
    await expect.poll(() => screenOf(page)).toBe('title');
    await page.evaluate(() => arcade.advance(3));
    await page.keyboard.press('Enter');
    await expect.poll(() => screenOf(page)).toBe('playing');
    const { game, mode, seed } = await page.evaluate(() => arcade.status().run);
    terms.push({ game, mode, seed, link: new URL(page.url()).hash });
  }
  return terms;
}

test.use({ serviceWorkers: 'allow' });

test('a page that has the first release stored takes this build, with its save and links', async ({
  page,
}, testInfo) => {
  test.setTimeout(600_000);
  const live = testInfo.outputPath('live');
  cpSync(buildReleased(), live, { recursive: true });
  const server = await serve(live);
  const [site] = server.resolvedUrls.local;
  const script = () => page.locator('script[src]').first().getAttribute('src');
  try {
    await open(page, `${site}${FLAGS}#/dodgeball?mode=senior`);
    await expect.poll(() => isStored(page)).toBe(true);
    await page.keyboard.press('Enter');
    await page.evaluate(() => arcade.advance(300));
    const { score } = await page.evaluate(() => arcade.status().run);
    expect(score).toBeGreaterThan(0);
    const before = await playLinks(page);

    const oldScript = await script();
    rmSync(live, { recursive: true });
    cpSync('dist', live, { recursive: true });
    await page.evaluate(() => (location.hash = '#/stats'));
    await expect.poll(script, { timeout: 60_000 }).not.toBe(oldScript);
    await page.evaluate(() => arcade.ready);

    await expect(page.getByRole('main')).toContainText(new RegExp(`Senior.*${score}`));
    expect(await playLinks(page)).toEqual(before);
  } finally {
    await server.close();
  }
});
