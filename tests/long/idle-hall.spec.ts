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

test('the tour returns a minute after whoever took over has gone', async ({ page, game }) => {
  await game.open('#/showcase');
  async function takeOver() {
    await page.keyboard.press('Enter');
    await game.advance(3.5);
    // Restart asks first only in a run that has points.
    while ((await game.run()).score === 0) await game.advance(0.5);
    await page.keyboard.press('Escape');
    expect(await game.screen()).toBe('paused');
    await game.advance(1);
  }
  const keptRuns = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('-run-')).length);
  async function walkAway() {
    await game.advance(58);
    expect(await game.screen()).not.toBe('showcase');
    await game.advance(3);
    expect(await game.screen()).toBe('showcase');
  }

  await takeOver();
  await page.getByRole('link', { name: 'Settings' }).click();
  await walkAway();
  expect(await keptRuns()).toBe(0);

  await takeOver();
  await page.getByRole('button', { name: 'Restart', exact: true }).press('Enter');
  await game.advance(1);
  await page.locator('.menu button').last().press('Enter');
  await game.advance(2);
  await page.keyboard.press('Escape');
  await game.advance(50);
  expect(await game.status()).toMatchObject({ screen: 'paused', run: { ranked: true } });
  await page.mouse.move(5, 5);
  await walkAway();
  expect(await keptRuns()).toBe(1);
});
