// Star Invaders' campaign, alone and for two, and Endless.
import { invaders } from '../../src/games/invaders';
import { fingersOn, gamepadsOn } from './devices';
import { storeRun } from './ended-run';
import { expect, test } from './fixtures';

test.use({ hasTouch: true });

test('a stage is lost and won, two fly by keys, pads and fingers, and Endless keeps its own rules', async ({
  page,
  game,
}) => {
  const { keyboard } = page;
  const plugIn = await gamepadsOn(page);
  const button = (name) => page.getByRole('button', { name });
  const ships = async () => (await game.run()).bodies.filter(({ kind }) => kind === 'player');
  async function expectShipsToFireAndPart() {
    const before = await game.run();
    await game.advance(0.5);
    expect((await ships()).map(({ vx }) => Math.sign(vx))).toEqual([-1, 1]);
    const shots = (await game.run()).bodies.filter(({ kind }) => kind === 'shot');
    const middle = (before.bodies[0].x + before.bodies[1].x) / 2;
    expect(new Set(shots.map(({ x }) => x < middle)).size).toBe(2);
  }

  await test.step('a lost stage restarts at one press', async () => {
    await game.open('#/invaders');
    await page.getByRole('radiogroup').getByText('Campaign').click();
    await expect(button(/First Light/)).toBeVisible();
    await keyboard.press('Enter');
    for (const seconds of [600, 1]) await game.advance(seconds);
    await expect(page.locator('.results.lost')).toBeVisible();
    await keyboard.press('KeyR');
    expect(await game.run()).toMatchObject({ stage: 'first-light', seconds: 0, ranked: true });
  });

  await test.step('a hammered fire key leaves the results of a win up', async () => {
    await keyboard.press('Escape');
    await button('Quit').press('Enter');
    await storeRun(page, invaders, 'campaign');
    await game.open('#/invaders?mode=campaign&stage=first-light');
    await button('Continue').click();
    await game.stopRealClock();
    for (let press = 0; press < 30; press++) {
      await game.advance(0.2);
      await keyboard.press('Space');
    }
    await expect(page.locator('.results.won .medal')).toBeVisible();
    await expect(button('Next stage')).toBeFocused();
  });

  await test.step('two have the stages that one has opened', async () => {
    await game.open('#/invaders?mode=co-op');
    await button(/First Light/).click();
    await expect(button(/Lighthouse/)).toBeDisabled();
    await expect(button(/Breakwater/)).toBeEnabled();
    await game.advance(1);
    await button(/Breakwater/).click();
    await expect(page.locator('.stage-button')).toContainText('Breakwater');
    await keyboard.press('Enter');
    expect(await game.run()).toMatchObject({ mode: 'co-op', stage: 'breakwater', ranked: false });

    const keys = ['KeyA', 'KeyW', 'ArrowRight', 'ArrowUp'];
    for (const key of keys) await keyboard.down(key);
    await expectShipsToFireAndPart();
    for (const key of keys) await keyboard.up(key);

    await keyboard.press('KeyR');
    const fingers = await fingersOn(page);
    for (const [id, x] of [200, 600].entries()) {
      await fingers.land(id, x, 400);
      await fingers.move(id, x + (id ? 50 : -50), 400);
    }
    await expectShipsToFireAndPart();
    for (const id of [0, 1]) await fingers.lift(id);

    await keyboard.press('KeyR');
    for (const [index, way] of ['Left', 'Right'].entries()) {
      const pad = await plugIn(index);
      for (const name of [way, 'A']) await pad.hold(name);
    }
    await expectShipsToFireAndPart();
  });

  await test.step('Endless is continued from another mode’s title, and its link is checked', async () => {
    await game.open('#/invaders?mode=endless');
    await button(/^(Play|New game)/).click();
    await game.advance(4);
    const run = await game.run();
    expect(run).toMatchObject({ stage: null, ranked: true, tuning: { elasticity: 0.6 } });
    await game.open('#/invaders?mode=cadet');
    await button('Continue').click();
    await expect(page.locator('.resuming')).toBeVisible();
    expect(await game.run()).toEqual(run);
    await game.open(new URL(await page.evaluate(() => arcade.share())).hash);
    await expect(page.locator('.badge.checked')).toBeVisible();
    await game.advance(5);
    expect((await game.run()).hash).toBe(run.hash);
  });
});
