// How long a picture takes to arrive: the first one, and each one after it.
import type { Page } from '@playwright/test';
import { quantile } from '../../src/lab/statistics';
import { playUpTo, type Moment } from './moments';

const TIMED_FRAMES = 5;

/** Reading a pixel back waits for all the drawing before it. In milliseconds. */
function timeDrawing(page: Page): Promise<{ start: number; end: number }> {
  return page.evaluate(() => {
    const start = performance.now();
    window.arcade.draw();
    const context = document.querySelector('canvas')?.getContext('webgl2');
    context?.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    return { start, end: performance.now() };
  });
}

/** Seconds from following a link to its first finished picture. */
export async function firstPictureTime(page: Page, address: string): Promise<number> {
  await page.goto(address);
  await page.evaluate(() => window.arcade.ready);
  return (await timeDrawing(page)).end / 1000;
}

/** The median time of a whole frame at a game's moment, or in the hall. In milliseconds. */
export async function frameTime(page: Page, moment: Moment | null): Promise<number> {
  await (moment ? playUpTo(page, moment) : page.evaluate(() => window.arcade.advance(2)));
  const times = [];
  // As many again come first, in which the hall draws each machine's screen for the first time.
  for (let frame = 0; frame < 2 * TIMED_FRAMES; frame++) {
    await page.evaluate(() => window.arcade.advance(1 / 60));
    const { start, end } = await timeDrawing(page);
    times.push(end - start);
  }
  return quantile(times.slice(TIMED_FRAMES), 0.5);
}
