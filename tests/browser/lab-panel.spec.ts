import { expect, test } from './fixtures';

test("the panel's own controls retune the ball in flight, and never take the keys", async ({
  page,
  game,
}) => {
  const { keyboard } = page;
  const row = page.locator('.lil-controller', { hasText: 'Gravity (m/s²)' });
  const acceleration = async () => {
    const before = await game.ball();
    await game.advance(0.025);
    return (before.vy - (await game.ball()).vy) / 0.025;
  };

  await game.open();
  await keyboard.press('Enter');
  await game.plunge();
  await game.advance(0.025);
  expect(await acceleration()).toBeCloseTo(1.4, 6);

  await Promise.all([
    page.waitForRequest(/lazy-lab.*\.js/),
    page.getByRole('button', { name: 'Tune' }).click(),
  ]);
  await expect(page.locator('.knob')).toHaveCount(8);
  expect((await game.run()).ranked).toBe(true);

  const slider = await row.locator('.lil-slider').boundingBox();
  await page.mouse.move(slider.x + 5, slider.y + 5);
  await page.mouse.down();
  await page.mouse.move(slider.x + slider.width * 0.92, slider.y + 5, { steps: 3 });
  await page.mouse.up();
  const { tuning, ranked } = await game.run();
  expect(tuning.gravity).toBeGreaterThan(6);
  expect(await acceleration()).toBeCloseTo(tuning.gravity, 6);
  expect(ranked).toBe(false);
  await expect(page.getByText('Tuned · unranked')).toBeVisible();

  await test.step('play holds while a number is typed, and no key sticks', async () => {
    await keyboard.down('KeyA');
    await row.locator('input').fill('0.5');
    await keyboard.up('KeyA');
    const { run } = await game.status();
    await keyboard.press('ArrowLeft');
    await game.advance(1);
    expect(await game.status()).toEqual({ screen: 'paused', run });
    await keyboard.press('Enter');
    expect(await acceleration()).toBeCloseTo(0.5, 6);
    expect(await game.isRaised('left')).toBe(false);
  });

  await test.step('a huge value is clamped, and Resume takes the keys back from the field', async () => {
    await row.locator('input').fill('1e9');
    await page.getByRole('button', { name: 'Resume' }).click();
    await expect(row.locator('input')).not.toBeFocused();
    await expect(row.locator('input')).toHaveValue('9.81');
  });

  await test.step('keys play while a button of the panel has the focus', async () => {
    await page.getByRole('button', { name: 'Reset to defaults' }).click();
    await expect(row.locator('input')).toHaveValue('1.4');
    await page.getByRole('button', { name: 'Reset to defaults' }).focus();
    await keyboard.down('ArrowRight');
    expect(await game.isRaised('right')).toBe(true);
    await keyboard.up('ArrowRight');
    expect(await game.isRaised('right')).toBe(false);
    expect(await game.run()).toMatchObject({ ranked: false, tuning: { gravity: 1.4 } });
  });

  await test.step('a comma is a decimal point, and a clicked button does not keep Enter', async () => {
    await row.locator('input').fill('4');
    await keyboard.type(',5');
    await keyboard.press('Enter');
    await game.advance(600);
    await expect(row.locator('input')).toHaveValue('4.5');
    expect(await game.screen()).toBe('over');
    await page.getByRole('button', { name: 'Reset to defaults' }).click();
    await keyboard.press('Enter');
    expect(await game.status()).toMatchObject({ screen: 'playing', run: { ranked: true } });
  });

  await page.evaluate(() => arcade.tune('gravity', 3));
  await expect(row.locator('input')).toHaveValue('3');
  await keyboard.press('KeyT');
  await expect(row).toHaveCount(0);
});
