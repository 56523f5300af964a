// What the lab's history and prediction cost in a browser, early and late in a long run.
import type { Browser } from '@playwright/test';
import { CATALOGUE } from '../../src/games/catalogue';
import { quantile } from '../../src/sim/quantile';
import { bundle } from '../bundle';
import { heldBytes } from './probe';

const MINUTES = [1, 10, 12];

function describe(times: readonly number[]): string {
  return [0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(1)).join(' / ');
}

export async function labCosts(browser: Browser): Promise<object[]> {
  const content = await bundle('tools/bench/lab-page.ts');
  const rows = [];
  for (const { id } of CATALOGUE) {
    const page = await browser.newPage();
    await page.addScriptTag({ content });
    const session = await page.context().newCDPSession(page);
    const bench = await page.evaluateHandle((game) => window.openBench(game), id);
    const before = await heldBytes(session);
    for (const minutes of MINUTES) {
      await bench.evaluate((opened, until) => opened.playTo(until), minutes);
      // The first pass is for the compiler.
      if (minutes === MINUTES[0]) await bench.evaluate((opened) => opened.measure());
      const megabytes = Number((((await heldBytes(session)) - before) / 1e6).toFixed(1));
      const times = await bench.evaluate((opened) => opened.measure());
      const seek = describe(times.map((time) => time.seek));
      const prediction = describe(times.map((time) => time.prediction));
      rows.push({ game: id, minutes, seek, prediction, megabytes });
    }
    await page.close();
  }
  console.log('Times are in milliseconds, as median / 95th percentile / longest.');
  return rows;
}
