import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS } from './tools/browser';
import { findBrowser } from './tools/find-browser';

export default defineConfig({
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    { name: 'long', testDir: 'tests/long' },
  ],
  testMatch: '*.spec.ts',
  // Drawing in software takes every core there is.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000, toPass: { timeout: 20_000 } },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 800, height: 540 },
    // Requests that a service worker answers would pass `page.route` by.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findBrowser(),
      args: BROWSER_FLAGS,
    },
  },
});
