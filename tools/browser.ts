import { chromium, type Browser } from '@playwright/test';
import { preview } from 'vite';
import { findBrowser } from './find-browser';

export const BROWSER_FLAGS = ['--enable-unsafe-swiftshader', '--disable-quic', '--disable-sync'];

/** Serves a production build for as long as `work` takes, and gives it a browser and the address. */
export async function withBuild<Result>(
  work: (browser: Browser, site: string) => Promise<Result>,
  folder = 'dist',
): Promise<Result> {
  const server = await preview({ build: { outDir: folder }, preview: { port: 0 } });
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  try {
    return await work(browser, server.resolvedUrls?.local[0] ?? '');
  } finally {
    await browser.close();
    await server.close();
  }
}
