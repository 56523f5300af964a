// The counts and sizes of docs/performance.md.
import { readdirSync, readFileSync } from 'node:fs';
import { CATALOGUE } from '../../src/games/catalogue';
import { PHONE } from '../../tools/bench/memory';
import { openProbed } from '../../tools/bench/probe';
import { firstPlaySize, wholeSize } from '../../tools/bench/sizes';
import { expect, test } from './fixtures';
import { checkHallMemory, restInHall, tourGames } from './tour';

test.use({ viewport: { width: 320, height: 200 } });

test('the whole arcade is no larger than the docs say', () => {
  const [, stated] = /whole arcade is \**(\d+) kB/.exec(
    readFileSync('docs/performance.md', 'utf8'),
  );
  expect(Math.round(wholeSize('dist'))).toBeLessThanOrEqual(Number(stated));
});

/** Words of Rush's and the tournament's HUDs, which come in one file with their views. */
const LATER_MODES = /Grow your train|Let go as the ring fills/;

function scriptsOfLaterModes(page) {
  const found = [];
  page.on('request', (request) => {
    const [file] = /assets\/.*\.js$/.exec(request.url()) ?? [];
    if (file && LATER_MODES.test(readFileSync(`dist/${file}`, 'utf8'))) found.push(file);
  });
  return found;
}

test('the words by which later modes are known are still in the build', () => {
  const scripts = readdirSync('dist/assets').filter((file) => file.endsWith('.js'));
  const isLater = (file) => LATER_MODES.test(readFileSync(`dist/assets/${file}`, 'utf8'));
  expect(scripts.filter(isLater)).toHaveLength(2);
});

test('a first play is at most 340 kB', async ({ context, site }) => {
  for (const { id } of CATALOGUE) {
    const page = await context.newPage();
    const [fetched, early] = [[], scriptsOfLaterModes(page)];
    page.on('request', (request) => fetched.push(request.url()));
    const size = await firstPlaySize(page, site, id);
    expect(size, id).toBeGreaterThan(100);
    expect(size, id).toBeLessThanOrEqual(340);
    // No default mode has the stages that are fetched together.
    expect(
      fetched.filter((url) => url.includes('/stages-')),
      id,
    ).toEqual([]);
    expect(early, id).toEqual([]);
    await page.close();
  }
});

test('the hall and each game keep within their draw calls', async ({ page, site }) => {
  const later = scriptsOfLaterModes(page);
  await openProbed(page, `${site}?quality=high#/`);
  await restInHall(page);
  expect(later).toEqual([]);
  await tourGames(page, CATALOGUE.length, 10);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the hall holds at most 160 MB, also after the largest game', ({ page, site }) =>
    checkHallMemory(page, site, ['pinball']));
});

test('a paused game is drawn only while something changes', async ({ page, site, game }) => {
  const drawsIn = (frames) => page.evaluate((count) => probe.rush(count, 100), frames);
  await openProbed(page, `${site}?quality=low#/dodgeball`);
  await page.keyboard.press('Enter');
  await drawsIn(5);
  await page.keyboard.press('Escape');
  expect(await game.screen()).toBe('paused');
  await expect.poll(() => drawsIn(15)).toBe(0);
  await page.setViewportSize({ width: 400, height: 200 });
  await expect.poll(() => drawsIn(1)).toBeGreaterThan(0);
  await expect.poll(() => drawsIn(15)).toBe(0);
  await page.keyboard.press('Escape');
  expect(await drawsIn(1)).toBeGreaterThan(0);
});
