// A press that is meant for the game works no menu. tests/input/presses.test.ts has the rule itself.
import { fingersOn, gamepadsOn } from './devices';
import { expect, test } from './fixtures';

const buttonOf = (page, name) => page.getByRole('button', { name, exact: true });

function playToTheEnd(page) {
  return page.evaluate(async () => {
    while (arcade.status().screen === 'playing') await arcade.advance(0.05);
  });
}

/** Four times a second, for longer than any wait. */
async function hammer(game, hit) {
  for (let count = 0; count < 7; count++) {
    await hit();
    await game.advance(0.25);
  }
}

test('keys and pads that are still playing work no menu', async ({ page, game }) => {
  const { keyboard } = page;
  const plugIn = await gamepadsOn(page);
  const press = async (...keys) => {
    for (const key of keys) await keyboard.press(key);
  };
  await game.open('#/chomp');
  await game.stopRealClock();

  await test.step('Space, Down, Space resumes, and Restart and Quit ask', async () => {
    await press('Enter');
    await game.advance(9);
    const playing = await game.status();
    await press('Space', 'ArrowDown', 'Space');
    expect(await game.status()).toEqual(playing);
    await press('Space', 'ArrowDown', 'Enter');
    await expect(page.getByRole('alertdialog')).toContainText(/Restart\?.*count with the score/);
    await press('Enter');
    await buttonOf(page, 'Quit').click();
    await expect(page.getByRole('alertdialog')).toContainText('Quit?');
    await press('Escape', 'Escape', 'KeyT');
    await page.locator('.transport').getByRole('button', { name: 'Restart' }).click();
    await press('Enter', 'KeyT');
    expect(await game.status()).toEqual(playing);
  });

  await test.step('a late Esc, and hammered keys, leave the results up', async () => {
    await playToTheEnd(page);
    await hammer(game, () => press('Escape', 'Space'));
    expect(await game.screen()).toBe('over');
    await game.play({}, 'invaders');
    await playToTheEnd(page);
    await hammer(game, () => press('Space', 'KeyA'));
    expect(await game.screen()).toBe('over');
    await game.advance(0.25);
    await press('Space');
    expect(await game.screen()).toBe('playing');
  });

  await test.step('the later of two keys wins, and Cmd leaves none held', async () => {
    const way = async () => {
      await game.advance(0.3);
      return Math.sign((await game.run()).bodies[0].vx);
    };
    for (const key of ['ArrowLeft', 'ArrowRight']) await keyboard.down(key);
    expect(await way()).toBe(1);
    await keyboard.up('ArrowRight');
    expect(await way()).toBe(-1);
    await press('Meta');
    expect(await way()).toBe(0);
    await keyboard.up('ArrowLeft');
  });

  await test.step('initials are typed by a player who has stopped playing', async () => {
    const initials = () =>
      page.locator('.initials input').evaluateAll((all) => all.map(({ value }) => value).join(''));
    await game.open('#/pinball?mode=three-ball');
    await press('Enter');
    while ((await game.screen()) === 'playing') {
      await game.plunge();
      await page.evaluate(async () => {
        const { ballsLeft } = arcade.status().run.facts;
        // The game may have ended during the plunge, and the hands must not rest then.
        const isSameBall = () => ballsLeft > 0 && arcade.status().run.facts.ballsLeft === ballsLeft;
        for (let step = 0; step < 200 && isSameBall(); step++) await arcade.advance(0.1);
      });
    }
    await keyboard.down('KeyA');
    await game.advance(1);
    await keyboard.down('KeyA');
    await keyboard.up('KeyA');
    await press('KeyD');
    expect(await initials()).toBe('');
    await game.advance(0.5);
    await press('ArrowDown', 'Space');
    await expect(page.getByLabel('First initial')).toBeFocused();
    await press('Escape');
    await keyboard.type('tom');
    expect(await initials()).toBe('TOM');
    await expect(page.locator('.lab').or(buttonOf(page, 'Muted'))).toHaveCount(0);

    // Space restarts only from the main button, and a submenu's first is not that.
    await page.getByRole('button', { name: 'More' }).focus();
    await press('Space');
    await expect(page.getByRole('dialog', { name: 'More' })).toBeVisible();
    await press('Space');
    expect(await game.screen()).not.toBe('playing');
  });

  await test.step('a pad’s A is hammered through the end of the spinner', async () => {
    const pad = await plugIn(0);
    await game.play({ bot: 'casual' }, 'spinner');
    await playToTheEnd(page);
    await hammer(game, () => pad.press('A'));
    expect(await game.screen()).toBe('over');
    await game.advance(0.25);
    await pad.press('A');
    expect(await game.screen()).toBe('playing');
  });
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a tap works a button beside a resting thumb, and never one that has just appeared', async ({
    page,
    game,
  }) => {
    const fingers = await fingersOn(page);
    const tap = async (name) => {
      await game.advance(0.5);
      await fingers.tap(2, buttonOf(page, name));
    };
    await game.open('#/invaders');
    await game.stopRealClock();
    await buttonOf(page, 'Play').tap();
    await game.advance(0.5);

    await test.step('Pause is tapped twice', async () => {
      const { x, y, width, height } = await buttonOf(page, 'Pause').boundingBox();
      const at = [x + width / 2, y + height / 2];
      await page.touchscreen.tap(...at);
      await expect.poll(game.screen).toBe('paused');
      await page.touchscreen.tap(...at);
      await buttonOf(page, 'Resume').tap();
      await expect.poll(game.screen).toBe('playing');
      await expect(page.locator('.lab')).toHaveCount(0);
    });

    await test.step('a thumb rests on the pad', async () => {
      await page.evaluate(() => addEventListener('touchstart', (event) => (window.touch = event)));
      await fingers.landOn(1, page.locator('.touch-pad'));
      expect(await page.evaluate(() => touch.defaultPrevented)).toBe(true);
      await tap('Pause');
      expect(await game.screen()).toBe('paused');
      await tap('Resume');
      expect(await game.screen()).toBe('playing');
      await playToTheEnd(page);
      await game.advance(0.9);
      await hammer(game, async () => {
        if (await buttonOf(page, 'Play again').count())
          await fingers.tap(2, buttonOf(page, 'Play again'));
        else await fingers.tap(2, page.locator('.touch-button'));
      });
      expect(await game.screen()).toBe('over');
      await tap('Play again');
      expect(await game.screen()).toBe('playing');
      await fingers.lift(1);
    });

    await test.step('the timeline’s handle drags, even from under a mark', async () => {
      await game.advance(900);
      await buttonOf(page, 'Rewind').tap();
      const bar = await page.getByRole('slider', { name: 'Timeline' }).boundingBox();
      const { seconds } = await game.run();
      const mark = await page.locator('.marks button').last().boundingBox();
      const [x, y] = [mark.x + mark.width / 2, bar.y + bar.height / 3];
      await fingers.land(1, x, y);
      for (const share of [0.8, 0.5]) await fingers.move(1, bar.x + share * bar.width, y);
      await fingers.lift(1);
      expect((await game.run()).seconds / seconds).toBeCloseTo(0.5, 1);
    });
  });
});
