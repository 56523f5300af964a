// Dodgeball's tournament, and its Versus.
import { fingersOn, gamepadsOn } from './devices';
import { expect, test } from './fixtures';

test.use({ hasTouch: true, viewport: { width: 844, height: 390 } });

test('a match is played by keys, a pad and fingers, and two people each have an end', async ({
  page,
  game,
}) => {
  const { keyboard } = page;
  const plugIn = await gamepadsOn(page);
  const touchButton = (action, player = 0) =>
    page.locator(`[data-action=${action}][data-player="${player}"]`);
  async function athletes() {
    await game.advance(0.15);
    return (await game.run()).bodies.filter(({ kind }) => kind !== 'ball');
  }
  async function expectToJumpAndThrow({ jump, hold, release }) {
    await game.advance(2);
    await jump();
    expect((await athletes())[0].height).toBeGreaterThan(0);
    await hold();
    await game.advance(0.3);
    expect((await game.run()).facts.thrown).toBe(0);
    await release();
    await game.advance(0.1);
    expect((await game.run()).facts.thrown).toBe(1);
  }

  await test.step('keys', async () => {
    await game.open('#/dodgeball');
    await expect(page.locator('.controls')).not.toContainText(/Catch|Restart/);
    await page.getByRole('radiogroup').getByText('Tournament').click();
    await expect(page.locator('.controls')).toContainText(/Catch.*Restart/);
    await keyboard.press('Enter');
    await expectToJumpAndThrow({
      jump: () => keyboard.press('KeyV'),
      hold: () => keyboard.down('KeyZ'),
      release: () => keyboard.up('KeyZ'),
    });
    await keyboard.press('KeyR');
    expect(await game.run()).toMatchObject({ mode: 'tournament', seconds: 0, ranked: true });
  });

  const pad = await plugIn(0);
  await test.step('a pad, whose B catches and does not go back', async () => {
    await expectToJumpAndThrow({
      jump: () => pad.press('Y'),
      hold: () => pad.hold('X'),
      release: () => pad.hold('X', false),
    });
    await pad.press('B');
    expect(await game.screen()).toBe('playing');
    await game.open(new URL(await page.evaluate(() => arcade.share())).hash);
    await expect(page.locator('.held-inputs')).toContainText(/throw.*Catch.*Jump/);
  });

  const fingers = await fingersOn(page);
  await test.step('fingers', async () => {
    await game.play({ mode: 'tournament', seed: 1 }, 'dodgeball');
    await fingers.land(0, 300, 250);
    await expectToJumpAndThrow({
      jump: () => fingers.tap(1, touchButton('jump')),
      hold: () => fingers.landOn(1, touchButton('throw')),
      release: () => fingers.lift(1),
    });
    await fingers.lift(0);
    const widths = await page
      .locator('.touch-button')
      .evaluateAll((all) => all.map((each) => each.offsetWidth));
    const [sprint, throws, catches, jump] = widths;
    expect(Math.min(sprint, jump)).toBeGreaterThanOrEqual(44);
    expect(Math.min(throws, catches)).toBeGreaterThan(1.3 * Math.max(sprint, jump));
  });

  await test.step('Versus by keys and pads', async () => {
    await game.open('#/dodgeball?mode=versus');
    await expect(page.locator('.pitch')).toContainText('Blue against Red');
    await game.advance(5);
    await page.getByRole('button', { name: /^(Play|New game)/ }).press('Enter');
    const keys = ['KeyW', 'ArrowDown', 'KeyL'];
    for (const key of keys) await keyboard.down(key);
    const signs = async () =>
      (await athletes()).map(({ vy, height }) => [Math.sign(vy), Math.sign(height)]);
    expect(await signs()).toEqual([
      [1, 0],
      [-1, 1],
    ]);
    for (const key of keys) await keyboard.up(key);
    await game.advance(2);
    await pad.hold('Down');
    await pad.press('Y');
    const second = await plugIn(1);
    await second.hold('Up');
    expect(await signs()).toEqual([
      [-1, 1],
      [1, 0],
    ]);
    await pad.hold('Down', false);
    await second.hold('Up', false);
  });

  await test.step('Versus by fingers, face to face on a turned court', async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await game.play({ mode: 'versus' }, 'dodgeball');
    await page.touchscreen.tap(195, 500);
    await expect.poll(() => game.draw().then(() => page.locator('.facing').count())).toBe(1);
    // Both are on the left, and drag toward the net.
    for (const [id, y] of [680, 300].entries()) {
      await fingers.land(id, 100, y);
      await fingers.move(id, 100, y + (id ? 50 : -50));
    }
    await fingers.landOn(2, touchButton('jump', 1));
    expect((await athletes()).map(({ vx, height }) => [Math.sign(vx), height > 0])).toEqual([
      [1, false],
      [-1, true],
    ]);
    await game.draw();
    await expect(page.locator('[data-action=jump][data-held=true]')).toHaveCount(1);
  });
});
