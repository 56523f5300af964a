// Chomp Ball's Rush.
import { chomp } from '../../src/games/chomp';
import { fingersOn, gamepadsOn } from './devices';
import { storeRun } from './ended-run';
import { expect, test } from './fixtures';

test.use({ hasTouch: true });

test('Rush dashes and restarts by keys, a pad and fingers, and a medal opens the next board', async ({
  page,
  game,
}) => {
  const { keyboard } = page;
  const plugIn = await gamepadsOn(page);
  const button = (name) => page.getByRole('button', { name });
  async function speed() {
    await game.advance(0.06);
    const { vx, vy } = (await game.run()).bodies.find(({ id }) => id === 'player');
    return Math.hypot(vx, vy);
  }
  async function expectToDashAndRestart(dash, restart) {
    await game.advance(0.2);
    const running = await speed();
    expect(running).toBeGreaterThan(1);
    await dash();
    expect(await speed()).toBeGreaterThan(1.5 * running);
    await restart();
    expect((await game.run()).seconds).toBeLessThan(0.1);
  }

  await test.step('Space dashes where it would pause a duel', async () => {
    await game.open('#/chomp');
    await page.getByRole('radiogroup').getByText('Rush').click();
    await expect(page.locator('.stage-button')).toBeVisible();
    await expect(page.locator('.pitch')).not.toContainText('11');
    await keyboard.press('Enter');
    await keyboard.down('ArrowLeft');
    await expectToDashAndRestart(
      () => keyboard.press('Space'),
      () => keyboard.press('KeyR'),
    );
    await keyboard.up('ArrowLeft');
    expect(await game.status()).toMatchObject({ screen: 'playing', run: { ranked: true } });
  });

  await test.step('fingers, and a pad', async () => {
    const fingers = await fingersOn(page);
    await fingers.land(0, 400, 300);
    await fingers.move(0, 340, 300);
    await expectToDashAndRestart(
      () => fingers.tap(1, page.locator('[data-action=dash]')),
      () => fingers.lift(0).then(() => button('Restart').tap()),
    );
    const pad = await plugIn(0);
    await pad.hold('Left');
    await expectToDashAndRestart(
      () => pad.press('A'),
      () => pad.press('RB'),
    );
    await pad.unplug();
  });

  await test.step('a medal leads on, and is in the stats', async () => {
    await button('Quit').press('Enter');
    await storeRun(page, chomp, 'rush');
    await game.open(`#/chomp?mode=rush&stage=${chomp.stages.defaultId}`);
    await button('Continue').click();
    for (const seconds of [3, 3, 1]) await game.advance(seconds);
    await expect(page.locator('.results.won .medal')).toBeVisible();
    await button('Next board').click();
    await expect.poll(async () => (await game.run()).stage).toBe(chomp.stages.ids[1]);
    await game.open('#/stats');
    await expect(page.getByRole('region', { name: 'Chomp Ball' })).toContainText(
      'Best score (Rush)',
    );
    const games = await page.evaluate(() => arcade.games());
    expect(games.find(({ id }) => id === 'chomp').byMode.rush.knobs).toHaveProperty('dashCooldown');
  });
});
