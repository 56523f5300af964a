import { chromium, type Browser } from '@playwright/test';
import { preview } from 'vite';
import { findBrowser } from './find-browser';

export const BROWSER_FLAGS = ['--enable-unsafe-swiftshader', '--disable-quic', '--disable-sync'];

/** Serves a production build for as long as `work` takes, and gives it the address. */
export async function withSite<Result>(
  folder: string,
  work: (site: string) => Promise<Result>,
): Promise<Result> {
  const server = await preview({ build: { outDir: folder }, preview: { port: 0 } });
  return work(server.resolvedUrls?.local[0] ?? '').finally(() => server.close());
}

/** The same, with a browser. */
export function withBuild<Result>(
  work: (browser: Browser, site: string) => Promise<Result>,
  folder = 'dist',
): Promise<Result> {
  return withSite(folder, async (site) => {
    const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
    return work(browser, site).finally(() => browser.close());
  });
}
