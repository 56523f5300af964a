import { expect, test } from './fixtures';

test('real keys choose a difficulty, run and sprint, and are dead for a second after the hit', async ({
  page,
  game,
}) => {
  const { keyboard } = page;
  const player = async () => (await game.run()).bodies.find(({ kind }) => kind === 'player');
  const velocity = async () => {
    await game.advance(0.05);
    const { vx, vy } = await player();
    return [vx, vy].map((speed) => Math.round(speed * 10) / 10);
  };
  await game.open('#/dodgeball');
  for (let step = 0; step < 4; step++) await keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'Super Senior' })).toBeChecked();
  await keyboard.press('Enter');

  await keyboard.down('ArrowRight');
  expect(await velocity()).toEqual([6, 0]);
  await keyboard.down('KeyS');
  expect(await velocity()).toEqual([4.2, -4.2]);
  await keyboard.up('ArrowRight');
  await keyboard.down('KeyX');
  expect(await velocity()).toEqual([0, -12]);
  for (const key of ['KeyS', 'KeyX']) await keyboard.up(key);
  expect(await velocity()).toEqual([0, 0]);
  // W is where AZERTY has Z.
  const azerty = (type) =>
    page.evaluate(
      (name) =>
        document.body.dispatchEvent(
          new KeyboardEvent(name, { code: 'KeyW', key: 'z', bubbles: true }),
        ),
      type,
    );
  await azerty('keydown');
  expect(await velocity()).toEqual([0, 6]);
  await azerty('keyup');

  // A sprint is held through the hit, and everything else is hammered.
  for (const key of ['Space', 'ArrowLeft']) await keyboard.down(key);
  await page.evaluate(async () => {
    while (!arcade.status().run.outcome) await arcade.advance(1 / 240);
  });
  const ended = await game.status();
  expect(ended).toMatchObject({
    screen: 'over',
    run: { mode: 'super-senior', outcome: 'lost', ranked: true },
  });
  for (let round = 0; round < 3; round++) {
    await game.advance(0.33);
    await keyboard.down('Space');
    for (const key of ['Enter', 'Escape', 'ArrowRight', 'KeyT', 'Enter']) await keyboard.press(key);
    await page.mouse.click(400, 400);
    expect(await game.status()).toEqual(ended);
    await expect(page.locator('[role=dialog], .lab')).toHaveCount(0);
  }
  await game.advance(0.02);
  await expect(page.getByRole('dialog')).toContainText('New longest time');
  // The same keys, still repeating, and then let go over the focused button.
  for (const key of ['Space', 'ArrowLeft']) await keyboard.down(key);
  for (const key of ['Space', 'ArrowLeft']) await keyboard.up(key);
  expect(await game.status()).toEqual(ended);

  await game.advance(0.5);
  await keyboard.press('Enter');
  expect(await game.run()).toMatchObject({ mode: 'super-senior', seconds: 0, score: 0 });
  await page.reload();
  await page.evaluate(() => arcade.ready);
  const stats = page.locator('.title-screen .stats');
  await expect(stats).toContainText(
    `Best score${ended.run.score.toLocaleString('en-US')}Longest0:`,
  );
  await keyboard.press('ArrowLeft');
  await expect(stats).toHaveText('Best scoreNone yet');
});
