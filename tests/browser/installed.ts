// For the tests that let the service worker run.
import { expect } from './fixtures';

export const FLAGS = '?manual&quality=medium';

export const screenOf = (page) => page.evaluate(() => arcade.status().screen);
export const isStored = (page) => page.evaluate(() => navigator.serviceWorker.controller !== null);

export async function open(page, address) {
  await page.goto(address);
  await page.evaluate(() => arcade.ready);
}

/** The lab, its worker and the worker's rules are each fetched only now. */
export async function runTrials(page) {
  await page.keyboard.press('KeyT');
  await page.locator('.lil-title', { hasText: 'Trials' }).click();
  await page.getByRole('button', { name: 'Run trials' }).click();
  await expect(page.getByText(/games? each/)).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
}
