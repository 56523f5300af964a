// What the lab's history and prediction cost in a browser, early and late in a long run.
// docs/lab.md has the method.
import { cpus } from 'node:os';
import { chromium, type CDPSession } from '@playwright/test';
import { CATALOGUE } from '../src/games/catalogue';
import { quantile } from '../src/platform/statistics';
import { bundle } from './bundle';
import { findBrowser } from './find-browser';

const MINUTES = [1, 10, 12];

async function heldBytes(session: CDPSession): Promise<number> {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

function describe(times: readonly number[]): string {
  return [0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(1)).join(' / ');
}

const content = await bundle('tools/bench/lab.ts');
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  const rows = [];
  for (const { id } of CATALOGUE) {
    const page = await browser.newPage();
    await page.addScriptTag({ content });
    const session = await page.context().newCDPSession(page);
    const bench = await page.evaluateHandle((game) => window.openBench(game), id);
    const before = await heldBytes(session);
    for (const minutes of MINUTES) {
      console.error(`${id}: playing to minute ${minutes}`);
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
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.log('Times are in milliseconds, as median / 95th percentile / longest.');
  console.table(rows);
} finally {
  await browser.close();
}
