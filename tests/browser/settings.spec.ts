import { expect, test } from './fixtures';

test('settings act at once, wait with a paused run, and are remembered', async ({ page, game }) => {
  const { keyboard } = page;
  const status = page.locator('.bindings').getByRole('status');
  const expectMotion = (value) =>
    expect(page.locator('html')).toHaveAttribute('data-motion', value);
  await game.open();
  await keyboard.press('Enter');
  await game.plunge();
  await game.advance(0.3);
  await keyboard.press('Escape');
  const { hash } = await game.run();
  await page.getByRole('link', { name: 'Settings' }).click();
  await game.advance(5);
  expect(await game.status()).toEqual({ screen: 'settings', run: null });

  await test.step('a conflict is named, and changes nothing until it is accepted', async () => {
    await page.locator('summary', { hasText: 'Astro Pinball' }).click();
    const change = page.getByRole('button', { name: 'Left flipper: change A' });
    await change.click();
    // Its repeats and its release land on the dialog's first button.
    for (let repeat = 0; repeat < 3; repeat++) await keyboard.down('Space');
    await keyboard.up('Space');
    await expect(page.getByRole('dialog')).toContainText('Space is already “Restart”');
    await keyboard.press('Escape');
    await expect(change).toBeFocused();
    await keyboard.press('Enter');
    await keyboard.press('KeyP');
    await keyboard.press('Enter');
    await expect(status).toHaveText('P is now “Left flipper”. “Pause” in every game now has none.');
  });

  await test.step('motion follows the system until it is set', async () => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expectMotion('reduced');
    await page.getByRole('combobox', { name: 'Motion' }).selectOption('Full');
    await expectMotion('full');
  });

  await page.getByRole('slider', { name: 'Effects' }).fill('40');
  await page.getByRole('slider', { name: 'Game speed' }).fill('50');
  await keyboard.press('Escape');
  await expect.poll(game.status).toMatchObject({ screen: 'paused', run: { hash, ranked: true } });
  await expect(page.getByRole('list', { name: 'Controls' })).toContainText('←P Left flipper');

  await page.reload();
  await page.evaluate(() => arcade.ready);
  await game.play();
  await game.advance(1);
  expect(await game.run()).toMatchObject({ seconds: 0.5, ranked: false });
  await keyboard.down('KeyA');
  expect(await game.isRaised('left')).toBe(false);
  await keyboard.down('KeyP');
  expect(await game.isRaised('left')).toBe(true);
  await keyboard.up('KeyP');

  await test.step('a reset, and fullscreen, whose end is a pause', async () => {
    await page.evaluate(() => location.assign('#/settings'));
    await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('40');
    await expectMotion('full');
    await page.getByRole('button', { name: 'Reset all controls' }).click();
    await expect(page.getByRole('button', { name: 'Cancel' })).toBeFocused();
    await page.getByRole('button', { name: 'Reset them' }).click();
    await page.getByRole('checkbox', { name: 'Fullscreen' }).check();
    const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
    await expect.poll(isFull).toBe(true);
    await page.goBack();
    await expect.poll(game.screen).toBe('paused');
    await keyboard.press('KeyP');
    expect(await game.screen()).toBe('playing');
    await page.evaluate(() => document.exitFullscreen());
    await expect.poll(game.screen).toBe('paused');
    await keyboard.press('KeyP');
    await expect.poll(isFull).toBe(true);
  });
});
