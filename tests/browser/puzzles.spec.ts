import { fingersOn, gamepadsOn } from './devices';
import { expect, test } from './fixtures';

test.use({ hasTouch: true });

test('puzzles are played, taken back and restarted by keys, a pad and a finger, and open in turn', async ({
  page,
  game,
}) => {
  const plugIn = await gamepadsOn(page);
  const facts = async () => (await game.run()).facts;
  const press = async (key, seconds = 0.6) => {
    await page.keyboard.press(key);
    await game.advance(seconds);
  };
  await game.open('#/spinner');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('button', { name: /Heart/ })).toBeVisible();
  await press('Enter');
  const start = await facts();

  await press('Space');
  expect((await facts()).left).toBeLessThan(start.left);
  await press('KeyZ', 0.01);
  expect(await facts()).toEqual({ ...start, undos: 1 });
  await press('Space');
  await page.getByRole('button', { name: 'Undo' }).click();
  await game.advance(0.01);
  expect(await facts()).toEqual({ ...start, undos: 2 });
  await game.draw();
  await expect(page.getByText('Bronze, after an undo')).toBeVisible();
  await press('KeyR', 0.01);
  expect([await game.screen(), await facts()]).toEqual(['playing', start]);

  for (let shot = 0; shot < 3; shot++) await press('Space', 3);
  await game.advance(3);
  expect(await game.run()).toMatchObject({ outcome: 'won', ranked: true, facts: { medal: 3 } });
  await expect(page.getByRole('dialog')).toContainText('New: Gold');
  await page.getByRole('button', { name: 'Next puzzle' }).click();
  await expect.poll(async () => (await game.run())?.stage).toBe('cherries');
  await expect.poll(game.screen).toBe('playing');

  const pad = await plugIn(0);
  await pad.press('A');
  expect(await facts()).toMatchObject({ shots: 1, undos: 0 });
  await pad.press('Y');
  expect(await facts()).toMatchObject({ shots: 0, undos: 1 });

  const fingers = await fingersOn(page);
  await fingers.tap(0, page.locator('canvas').first());
  await game.advance(0.1);
  expect(await facts()).toMatchObject({ shots: 1 });
  await fingers.tap(0, page.locator('.touch-button', { hasText: 'Undo' }));
  await game.advance(0.1);
  expect(await facts()).toMatchObject({ shots: 0, undos: 2 });

  await page.keyboard.press('Escape');
  await game.advance(1);
  await page.getByRole('button', { name: 'Quit' }).click();
  await page.getByRole('button', { name: /Cherries/ }).click();
  await expect(page.getByRole('button', { name: /Pinwheel/ })).toBeEnabled();
  await expect(page.getByRole('button', { name: /Ice Cream/ })).toBeDisabled();
});
