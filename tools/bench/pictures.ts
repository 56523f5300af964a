// What a picture costs: the first one, and each one after it.
import type { Browser, Page } from '@playwright/test';
import { quantile } from '../../src/sim/quantile';
import { arriveInHall, LEAD_SECONDS, MOMENT_SECONDS, playUpTo, type Moment } from './moments';

/** The hall draws one cabinet's screen in each frame, so this many make a whole round. */
const ROUND = 5;
const ROUNDS = 3;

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

/** Milliseconds of processor time that the browser's GPU process has used. In software, it draws. */
async function gpuProcessTime(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const process = processInfo.find(({ type }) => type === 'GPU');
  if (!process) throw new Error('The browser has no GPU process.');
  return 1000 * process.cpuTime;
}

/** The GPU process's mean time for a frame, with 1/60 s of play before each. */
async function timeRound(browser: Browser, page: Page): Promise<number> {
  const start = await gpuProcessTime(browser);
  for (let frame = 0; frame < ROUND; frame++) {
    await page.evaluate(() => window.arcade.advance(1 / 60));
    await timeDrawing(page);
  }
  return ((await gpuProcessTime(browser)) - start) / ROUND;
}

/**
 * A frame's cost in each of several pages, at a game's moment or in the hall, in milliseconds. The
 * pages take turns, so that a change in the machine's pace falls on all alike.
 */
export async function frameCosts(
  browser: Browser,
  scenes: [Page, Moment | null][],
): Promise<number[]> {
  const pages = scenes.map(([page]) => page);
  for (const [page, moment] of scenes) {
    await (moment ? playUpTo(page, moment) : arriveInHall(page));
    // The first round compiles shaders.
    await timeRound(browser, page);
  }
  const rounds = pages.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, page] of pages.entries())
      rounds[index]?.push(await timeRound(browser, page));
  return rounds.map((times) => quantile(times, 0.5));
}

export interface Pace {
  /** The median, in milliseconds. */
  frame: number;
  /** The picture's height, in pixels. */
  lines: number;
}

/** Lets the real frame loop run until automatic quality has settled, and then times it. */
export async function automaticPace(page: Page, moment: Moment | null): Promise<Pace> {
  await page.evaluate(() => window.arcade.ready);
  if (moment) await playUpTo(page, moment, LEAD_SECONDS);
  await page.waitForTimeout(LEAD_SECONDS * 1000);
  const { frames, lines } = await page.evaluate(async (seconds) => {
    const times = [await new Promise<number>(requestAnimationFrame)];
    const end = performance.now() + 1000 * seconds;
    while (performance.now() < end) times.push(await new Promise<number>(requestAnimationFrame));
    return {
      frames: times.slice(1).map((time, index) => time - (times[index] as number)),
      lines: document.querySelector('canvas')?.height ?? 0,
    };
  }, MOMENT_SECONDS);
  return { frame: quantile(frames, 0.5), lines };
}
