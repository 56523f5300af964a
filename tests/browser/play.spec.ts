import { expect, test } from './fixtures';
import { winningGame } from './seeds';

test('a person plays from the list to the results with real keys, and the score is kept', async ({
  page,
  game,
}) => {
  const { keyboard } = page;
  await game.open('#/');
  expect(await game.status()).toEqual({ screen: 'hall', run: null });
  await keyboard.press('Enter');
  await expect(page.getByRole('radio', { name: /One ball/ })).toBeChecked();
  await keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: /Three balls/ })).toBeChecked();
  await expect(page).toHaveURL(/#\/pinball\?mode=three-ball$/);
  await page.getByText('One ball').click();
  await keyboard.press('Enter');
  expect(await game.status()).toMatchObject({
    screen: 'playing',
    run: { mode: 'one-ball', seconds: 0, ranked: true },
  });
  await expect(page.getByText('Hold to draw the plunger')).toBeVisible();

  await test.step('each flipper follows its own keys', async () => {
    await keyboard.down('ArrowLeft');
    await keyboard.down('KeyD');
    expect([await game.isRaised('left'), await game.isRaised('right')]).toEqual([true, true]);
    await keyboard.up('ArrowLeft');
    expect([await game.isRaised('left'), await game.isRaised('right')]).toEqual([false, true]);
    await keyboard.up('KeyD');
  });

  const score = async () => {
    await game.plunge();
    while ((await game.run()).score === 0 && (await game.screen()) === 'playing')
      await game.advance(0.25);
  };

  await test.step('Space asks before it throws points away', async () => {
    // Now and then a ball drains without scoring.
    for (await score(); (await game.screen()) === 'over'; await score())
      await keyboard.press('Enter');
    await keyboard.down('Space');
    await keyboard.down('Space');
    await keyboard.up('Space');
    await expect(page.getByRole('alertdialog')).toContainText('Space again to restart');
    await game.advance(0.5);
    await keyboard.press('Space');
    expect(await game.status()).toMatchObject({ screen: 'playing', run: { seconds: 0, score: 0 } });
    await expect(page.locator('.score')).toHaveText('0');
  });

  await test.step('a pause holds the game still', async () => {
    await game.plunge();
    await game.advance(0.3);
    await keyboard.press('Escape');
    const paused = await game.status();
    await keyboard.press('ArrowLeft');
    await game.advance(3);
    expect(await game.status()).toEqual({ screen: 'paused', run: paused.run });
    await keyboard.press('Enter');
    expect(await game.screen()).toBe('playing');
  });

  await game.advance(600);
  const { screen, run } = await game.status();
  expect([screen, run.ranked, run.facts.ballsLeft]).toEqual(['over', true, 0]);
  const shown = run.score.toLocaleString('en-US');
  await expect(page.locator('.final-score')).toHaveText(shown);
  await keyboard.press('Enter');
  await keyboard.press('KeyM');
  expect(await game.status()).toMatchObject({ screen: 'playing', run: { seconds: 0 } });
  await keyboard.press('KeyP');
  await page.getByRole('button', { name: 'Quit' }).click();
  expect(await game.status()).toEqual({ screen: 'title', run: null });

  await page.reload();
  await expect(page.locator('.stat', { hasText: 'Best score' }).locator('dd')).toHaveText(shown);
  await expect(page.getByRole('button', { name: 'Muted' })).toBeVisible();
});

test('passing 1,000 is celebrated, and wins when the ball ends', async ({ page, game }) => {
  await game.open();
  await game.play(winningGame());
  await page.evaluate(async () => {
    while (arcade.status().run.score < 1000) await arcade.advance(0.1);
    arcade.draw();
  });
  await expect(page.getByRole('status')).toContainText('Goal reached');
  await expect(page.getByRole('progressbar')).toHaveJSProperty('value', 1000);
  await game.advance(900);
  await expect(page.getByRole('heading', { name: 'You win' })).toBeVisible();
});

test('on the real frame loop, time passes, keys act, and slow frames lower the resolution and say why', async ({
  page,
  game,
}) => {
  // However quick this machine is, each frame is made to take 60 ms.
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => setTimeout(() => request(callback), 60);
  });
  await page.setViewportSize({ width: 400, height: 300 });
  await game.open('#/pinball', '');
  await page.keyboard.press('Enter');
  await page.keyboard.down('ArrowDown');
  await expect(page.getByText('Release to launch')).toBeVisible();
  const { seconds } = await game.run();
  await expect.poll(async () => (await game.run()).seconds).toBeGreaterThan(seconds + 0.5);
  await page.keyboard.up('ArrowDown');
  await expect.poll(async () => (await game.ball()).y, { intervals: [50] }).toBeGreaterThan(0.3);
  await expect
    .poll(() => page.evaluate(() => document.querySelector('canvas').width))
    .toBeLessThan(400);

  // The tests draw in software. Lower steps, with their own shaders, are tried before it says so.
  const notice = page.getByText('Graphics acceleration is off');
  await expect(notice).toBeVisible({ timeout: 30_000 });
});
