import { expect, test } from './fixtures';

test('real keys, Space and the three buttons run a match, and two people share the keyboard', async ({
  page,
  game,
}) => {
  const { keyboard } = page;
  const button = (name) => page.getByRole('navigation').getByRole('button', { name, exact: true });
  const velocity = async (kind, seconds = 0.05) => {
    await game.advance(seconds);
    const { vx, vy } = (await game.run()).bodies.find((body) => body.kind === kind);
    return [vx, vy].map((speed) => Math.round(speed * 10) / 10 + 0);
  };
  await game.open('#/chomp');
  await keyboard.press('Enter');
  await keyboard.down('ArrowUp');
  expect(await velocity('player')).toEqual([0, 7]);
  await keyboard.down('KeyA');
  expect(await velocity('player')).toEqual([-4.9, 4.9]);
  for (const key of ['ArrowUp', 'KeyA']) await keyboard.up(key);
  expect(await velocity('player')).toEqual([0, 0]);

  const controls = [
    [() => keyboard.press('Space'), () => keyboard.press('Space')],
    [() => button('Pause').click(), () => button('Start').click()],
    [() => button('Pause').click(), () => keyboard.press('Space')],
  ];
  for (const [pause, resume] of controls) {
    await pause();
    const paused = await game.status();
    await keyboard.press('KeyD');
    await game.advance(1);
    expect(await game.status()).toEqual({ ...paused, screen: 'paused' });
    await resume();
    expect(await game.status()).toEqual({ ...paused, screen: 'playing' });
  }
  await game.advance(9);
  expect((await game.run()).facts.ghostScore).toBeGreaterThan(0);
  await button('Reset').click();
  expect(await game.status()).toMatchObject({
    screen: 'playing',
    run: { seconds: 0, ranked: true, facts: { ghostScore: 0 } },
  });

  await game.advance(60);
  await expect(page.getByRole('dialog')).toContainText(/Game over.*0–11/);
  await expect(page.getByRole('button', { name: /Next/ })).toHaveCount(0);
  await button('Start').click();
  expect(await game.status()).toMatchObject({ screen: 'playing', run: { seconds: 0 } });

  await game.play({ bot: 'expert', seed: 1, tune: { pointsToWin: 1 } }, 'chomp');
  await game.advance(30);
  await expect(page.getByRole('button', { name: 'Next: Level 2' })).toBeFocused();
  await keyboard.press('Enter');
  expect(await game.run()).toMatchObject({ mode: 'level-2', seconds: 0 });
  await expect(page.evaluate(() => arcade.input([], 1))).rejects.toThrow(/player/);

  await page.goto(page.url().replace(/#.*/, '#/chomp'));
  await page.evaluate(() => arcade.ready);
  await expect(page.locator('.title-screen .stats')).toHaveText('Best scoreNone yet');
  await expect(page.getByRole('radio', { name: 'Level 2' })).toBeChecked();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await keyboard.press(key);
  await expect(page.getByLabel('Status')).toContainText('Two players · unranked');
  for (const key of ['KeyS', 'ArrowUp']) await keyboard.down(key);
  await game.advance(1);
  await keyboard.up('ArrowUp');
  expect([await velocity('ghost', 0.7), await velocity('player')]).toEqual([
    [0, expect.any(Number)],
    [0, 0],
  ]);
  expect((await velocity('ghost'))[1]).toBeLessThan(-6);
  await keyboard.up('KeyS');
  expect(await velocity('ghost')).toEqual([0, 0]);
  await page.evaluate(() => arcade.input(['down'], 1));
  expect([(await velocity('ghost'))[1] < 0, await velocity('player')]).toEqual([true, [0, 0]]);
});
