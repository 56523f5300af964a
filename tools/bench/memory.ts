// The GPU memory that a phone is asked for. It uses only links and `window.arcade`, so it measures
// any release's build.
import type { Browser, Page } from '@playwright/test';
import { CATALOGUE } from '../../src/games/catalogue';
import { bundle } from '../bundle';
import type { Memory } from './memory-page';
import { openProbed } from './probe';

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 };
/** Enough for every cabinet's screen to be drawn twice. */
const FRAMES = 2 * CATALOGUE.length;

/** In megabytes. `GPU` is the sum of all but the canvases. */
export type MemoryRow = { place: string; GPU: number } & Memory;

async function measure(page: Page, place: string): Promise<MemoryRow> {
  await page.evaluate((frames) => window.probe.rush(frames), FRAMES);
  await page.requestGC();
  const bytes = await page.evaluate(() => window.memoryInUse());
  const GPU = bytes.textures + bytes.renderbuffers + bytes.buffers + bytes.drawingBuffer;
  const megabytes = Object.entries({ GPU, ...bytes }).map(([name, count]) => [
    name,
    Math.round(count / 1e5) / 10,
  ]);
  return { place, ...Object.fromEntries(megabytes) };
}

/** Both ends of the flight are drawn, for what its dissolve takes and keeps. */
async function goTo(page: Page, link: string): Promise<void> {
  await page.keyboard.press('Shift');
  await page.evaluate(async (hash) => {
    location.hash = hash;
    await window.arcade.advance(0);
    window.probe.rush(1);
    await window.arcade.advance(1);
    window.probe.rush(1);
    await window.arcade.advance(1);
  }, link);
}

/** Goes from the hall into each game and back, on `medium`. The page must be a `PHONE`. */
export async function tourMemory(
  page: Page,
  site: string,
  games = CATALOGUE.map(({ id }) => id),
): Promise<MemoryRow[]> {
  await page.addInitScript({ content: await bundle('tools/bench/memory-page.ts') });
  await openProbed(page, `${site}?quality=medium#/`);
  await page.evaluate(() => (window.probe.isDrawingEmpty = true));
  await page.evaluate(() => window.arcade.advance(1));
  const rows = [await measure(page, 'hall')];
  for (const id of games) {
    await goTo(page, `#/${id}`);
    await page.evaluate((game) => window.arcade.play(game, { seed: 1, bot: 'expert' }), id);
    rows.push(await measure(page, id));
    await goTo(page, '#/');
    rows.push(await measure(page, `hall, after ${id}`));
  }
  return rows;
}

export async function memoryOnPhone(browser: Browser, site: string): Promise<MemoryRow[]> {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  return tourMemory(page, site).finally(() => page.close());
}
