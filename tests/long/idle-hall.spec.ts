import { expect, test } from '../browser/fixtures';

test('a minute after the last key, the hall starts the showcase, which saves nothing', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
  });
  await game.open('#/');
  await game.advance(50);
  await page.keyboard.press('ArrowRight');
  await game.advance(59);
  expect(await game.screen()).toBe('hall');
  await game.advance(6);
  await game.draw();
  await expect(page).toHaveTitle(/^Showcase/);
  await expect(page.getByRole('main')).toHaveCSS('cursor', 'none');
  await expect.poll(() => page.evaluate(() => locks)).toBe(1);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
