// Watches a page from outside.
import type { CDPSession, Page } from '@playwright/test';
import { bundle } from '../bundle';

/** Call before the page opens. Its frames then run only when `window.probe` is asked for them. */
export async function installProbe(page: Page): Promise<void> {
  await page.addInitScript({ content: await bundle('tools/bench/probe-page.ts') });
}

export async function openProbed(page: Page, address: string): Promise<void> {
  await installProbe(page);
  await page.goto(address);
  await page.evaluate(() => window.arcade.ready);
}

/** What is left after a collection, typed arrays included. */
export async function heldBytes(session: CDPSession): Promise<number> {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

export interface Resources {
  /** WebGL objects, shaders compiled, listeners and elements. */
  counts: Record<string, number>;
  audioNodes: number;
  megabytes: number;
}

export async function resourcesOf(page: Page): Promise<Resources> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  // The page's own objects are freed by the collection after the one that frees their wrappers.
  await heldBytes(session);
  const megabytes = (await heldBytes(session)) / 1e6;
  const { metrics } = await session.send('Performance.getMetrics');
  await session.detach();
  const metric = (wanted: string): number =>
    metrics.find(({ name }) => name === wanted)?.value ?? NaN;
  const graphics = await page.evaluate(() => window.probe.counts);
  return {
    counts: { ...graphics, listeners: metric('JSEventListeners'), elements: metric('Nodes') },
    audioNodes: metric('AudioHandlers'),
    megabytes,
  };
}
