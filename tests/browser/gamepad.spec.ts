import { expect, test } from './fixtures';
import { gamepadsOn } from './devices';

test('every game and menu is worked by gamepad alone', async ({ page, game }) => {
  const plugIn = await gamepadsOn(page);
  const body = async (kind) => (await game.run()).bodies.find((each) => each.kind === kind);
  const focused = page.locator(':focus');
  await game.open('#/');
  let pad = await plugIn(0);

  await test.step('from the hall to a run, with prompts for the pad', async () => {
    await pad.press('Right');
    await expect(page.getByRole('heading', { level: 2 })).not.toHaveText('Astro Pinball');
    await pad.press('Left', 'A');
    await expect.poll(game.screen).toBe('title');
    await pad.tilt(1, 0);
    await game.advance(0.05);
    await pad.tilt(0, 0);
    await expect(page.getByRole('radio', { name: 'Three balls' })).toBeChecked();
    await expect(page.getByRole('list', { name: 'Controls' })).toContainText('LBLT Left flipper');
    await pad.press('A');
    expect(await game.run()).toMatchObject({ mode: 'three-ball', ranked: true });
  });

  await test.step('pinball, with rumble', async () => {
    await pad.hold('RT');
    expect([await game.isRaised('left'), await game.isRaised('right')]).toEqual([false, true]);
    await pad.hold('RT', false);
    await pad.hold('A');
    await game.advance(1);
    expect(await page.evaluate(() => rumbles)).toEqual([]);
    await pad.hold('A', false);
    await game.advance(0.1);
    expect((await game.ball()).vy).toBeGreaterThan(2);
    expect(await page.evaluate(() => rumbles.length)).toBeGreaterThan(0);
  });

  await test.step('pulling the cable pauses and lets go, and a new pad carries on', async () => {
    await pad.hold('LB');
    await pad.unplug();
    expect(await game.screen()).toBe('paused');
    await expect(page.getByRole('alert')).toContainText('disconnected');
    pad = await plugIn(2);
    await pad.press('Start');
    expect([await game.screen(), await game.isRaised('left')]).toEqual(['playing', false]);
  });

  await test.step('from a pause to the settings, a slider, a remapped button, and back', async () => {
    await pad.press('Start');
    const { hash } = await game.run();
    const reach = async (name) => {
      for (let step = 0; step < 40; step++) {
        if (await focused.and(name).count()) return;
        await pad.press('Down');
      }
      throw new Error('The pad never got there.');
    };
    await reach(page.getByRole('link', { name: 'Settings' }));
    await pad.press('A');
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
    await pad.press('Down', 'Left', 'Left');
    await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('90');
    await reach(page.locator('summary', { hasText: 'Astro Pinball' }));
    await pad.press('A', 'Down', 'Down', 'Right', 'Right', 'Right');
    await expect(focused).toHaveAccessibleName('Left flipper: change LB');
    await pad.press('Down');
    await expect(focused).toHaveAccessibleName('Right flipper: change RB');
    await pad.press('Up', 'A');
    for (const y of [-1, 0, 1, 0]) {
      await pad.tilt(0, y);
      await game.advance(0.05);
    }
    await expect(focused).toHaveText('Cancel');
    await pad.press('A');
    await expect(focused).toHaveAccessibleName('Left flipper: change LB');
    await pad.press('A', 'B');
    await expect(focused).toHaveAccessibleName('Left flipper: change B');
    await pad.press('B');
    expect(await game.status()).toMatchObject({ screen: 'paused', run: { hash, ranked: true } });
    await pad.press('B');
    await pad.hold('B');
    expect(await game.isRaised('left')).toBe(true);
    await pad.hold('B', false);
  });

  await test.step('the results wait for the thumbs, and then take A', async () => {
    await game.play({}, 'invaders');
    await game.stopRealClock();
    await game.advance(0.1);
    await pad.tilt(-0.575, 0);
    await pad.hold('A');
    const half = (await body('player')).vx;
    await pad.tilt(-1, 0);
    await game.advance(0.05);
    expect(half / (await body('player')).vx).toBeCloseTo(0.5);
    expect((await game.run()).facts.fired).toBeGreaterThan(0);
    await pad.tilt(0, 0);
    await pad.hold('A', false);
    await page.evaluate(async () => {
      while (arcade.status().screen === 'playing') await arcade.advance(0.25);
    });
    await pad.press('A');
    await game.advance(1.5);
    expect(await game.screen()).toBe('over');
    await pad.press('A');
    expect(await game.screen()).toBe('playing');
  });

  await test.step('spinner and dodgeball', async () => {
    await game.play({}, 'spinner');
    await pad.tilt(1, 0);
    await game.advance(0.3);
    await pad.press('A');
    expect((await body('shot')).vx).toBeGreaterThan(1);
    await game.play({ seed: 1 }, 'dodgeball');
    await pad.tilt(0.8, 0.6);
    await game.advance(0.05);
    const { vx, vy } = await body('player');
    expect(vy / vx).toBeCloseTo(0.75);
    await pad.hold('RT');
    expect((await body('player')).vx).toBeGreaterThan(1.2 * vx);
  });

  await test.step("a second pad is the ghost in Chomp Ball's versus", async () => {
    const second = await plugIn(3);
    await game.play({ mode: 'versus' }, 'chomp');
    await pad.tilt(0, 0);
    await game.advance(3);
    await pad.tilt(0, 1);
    await second.tilt(0, -0.5);
    await game.advance(0.8);
    expect((await body('player')).vy).toBeGreaterThan(1);
    expect((await body('ghost')).vy).toBeLessThan(-1);
    await pad.unplug();
    await second.press('Start');
    await second.tilt(0, 1);
    await game.advance(0.8);
    expect((await body('ghost')).vy).toBeGreaterThan(1);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  await page.keyboard.press('KeyP');
  await expect(page.getByRole('list', { name: 'Controls' })).toContainText('WASD Ghost');
});
