import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS } from './tools/browser';
import { findBrowser } from './tools/find-browser';

const DISABLED_FEATURES = [
  // Each new window would spend over a second on loading the address bar's own pages.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Each test's own profile would start a process that no page uses.
  'SpareRendererForSitePerProcess',
  // Chromium keeps only the last such list, so this one repeats Playwright's.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'LensOverlay',
  'MediaRouter',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'TcpPortRandomizationWin',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
  'PreconnectToSearch',
  'msForceBrowserSignIn',
  'msEdgeUpdateLaunchServicesPreferredVersion',
];

/** It needs a worker of its own, so it would otherwise come last, and run with one core idle. */
const OWN_BUILD = 'stages.spec.ts';

export default defineConfig({
  projects: [
    { name: 'browser', testDir: 'tests/browser', testMatch: OWN_BUILD },
    { name: 'browser', testDir: 'tests/browser', testIgnore: OWN_BUILD },
    { name: 'long', testDir: 'tests/long' },
  ],
  testMatch: '*.spec.ts',
  // A page keeps more than one core busy, but not two.
  workers: 2,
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
      args: [...BROWSER_FLAGS, `--disable-features=${DISABLED_FEATURES.join()}`],
    },
  },
});
