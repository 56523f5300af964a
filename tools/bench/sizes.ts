// What a player downloads, in kilobytes after gzip.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

const LEFT_OUT = /\.(png|jpg|svg|map)$/;

function kilobytesOf(files: readonly Buffer[]): number {
  return files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000;
}

/** Every file but the icons, the preview picture and the benchmark's source maps. */
export function wholeSize(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !LEFT_OUT.test(entry.name))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name)));
  return kilobytesOf(files);
}

/** All that a fresh page fetches from a game's link, until Enter has started a run and it is drawn. */
export async function firstPlaySize(page: Page, site: string, game: string): Promise<number> {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => bodies.push(response.body()));
  await page.goto(`${site}?manual&quality=low#/${game}`);
  await page.evaluate(() => window.arcade.ready);
  await page.keyboard.press('Enter');
  const screen = await page.evaluate(async () => {
    window.arcade.draw();
    await document.fonts.ready;
    return window.arcade.status().screen;
  });
  if (screen !== 'playing') throw new Error(`Enter did not start ${game}.`);
  return kilobytesOf(await Promise.all(bodies));
}
