// Draws the installed app's icons from assets/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from './find-browser';

/** A system cuts its own shape from those with a `margin`, so their colour runs to the edge. */
const ICONS = [
  { name: 'icon-192', size: 192, margin: 0 },
  { name: 'icon-512', size: 512, margin: 0 },
  { name: 'icon-maskable', size: 512, margin: 64 },
  { name: 'apple-touch-icon', size: 180, margin: 10 },
];

const drawing = readFileSync('assets/icon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  const page = await browser.newPage();
  for (const { name, size, margin } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin: ${margin}px">${drawing}</body>`);
    const colour = margin > 0 ? await page.locator('rect').getAttribute('fill') : 'none';
    const path = `assets/public/${name}.png`;
    await page.screenshot({ path, omitBackground: true, style: `html { background: ${colour} }` });
    console.log(path);
  }
} finally {
  await browser.close();
}
