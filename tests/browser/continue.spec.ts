// A run through reloads, Back, other tabs and other pages, by real keys.
import { CATALOGUE } from '../../src/games/catalogue';
import { fingersOn } from './devices';
import { expect, test } from './fixtures';
import { openSubmenu } from './submenu';

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function reload(page) {
  await page.reload();
  await page.evaluate(() => arcade.ready);
}

/** Holds the game's first key, and plunges in pinball. */
async function playABit({ page, game }, seconds) {
  await page.keyboard.press('Enter');
  await game.plunge();
  await game.advance(seconds);
}

/** Through the countdown, to the tick at which the run was cut. */
async function continueRun({ page, game }) {
  await expect(button(page, 'Continue')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('.resuming')).toBeVisible();
  await game.advance(3);
}

test('every game comes back from a reload as it was, and counts once', async ({ page, game }) => {
  for (const [index, { id }] of CATALOGUE.entries()) {
    await game.open(`#/${id}`);
    await playABit({ page, game }, 1.3 + 0.17 * index);
    const before = await game.run();
    await reload(page);
    expect(await game.screen()).toBe('title');
    await continueRun({ page, game });
    expect(await game.status()).toEqual({ screen: 'playing', run: before });
    expect(before.ranked).toBe(true);
  }
  await game.advance(900);
  expect(await game.screen()).toBe('over');
  await reload(page);
  await expect(button(page, 'Play')).toBeFocused();
  const { tallies } = await page.evaluate(() => JSON.parse(localStorage['afterglow-arcade']));
  expect(Object.values(tallies).map(({ games }) => games)).toEqual([1]);
  await game.open('#/');
  await expect(page.locator('.waiting-tag')).toHaveCount(CATALOGUE.length - 1);
});

test('a run waits through Back, is marked in the hall, and moves to one other tab', async ({
  page,
  context,
  game,
}) => {
  await game.open('#/');
  await page.evaluate(() => location.assign('#/pinball'));
  await game.advance(2);
  await page.keyboard.press('ArrowRight');
  await playABit({ page, game }, 4);
  const before = await game.run();
  expect([before.mode, before.score > 0]).toEqual(['three-ball', true]);

  await page.goBack();
  await expect(page.locator('.waiting-tag')).toHaveCount(1);
  await page.keyboard.press('Enter');
  await game.advance(2);
  await expect(page.getByRole('radio', { name: 'Three balls' })).toBeChecked();

  await test.step('another game asks before it ends that one', async () => {
    await page.keyboard.press('ArrowLeft');
    await expect(button(page, 'Play')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(button(page, 'Keep it')).toBeFocused();
    await game.advance(1);
    await page.keyboard.press('Enter');
    await page.keyboard.press('ArrowRight');
    await game.advance(1);
    await continueRun({ page, game });
    expect(await game.run()).toEqual(before);
  });

  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Continue').click();
  await expect(page.getByRole('alert')).toContainText('another tab');
  expect(await game.screen()).toBe('title');
  await other.close({ runBeforeUnload: true });

  await test.step('a run that is dropped keeps its score', async () => {
    await button(page, 'New game').press('Enter');
    await game.advance(1);
    await button(page, 'End it and play').click();
    await page.evaluate(() => location.assign('#/'));
    await expect(page.locator('.hall .stat')).toHaveText(
      `Best · Three balls${before.score.toLocaleString('en-US')}`,
    );
  });
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a thumb may wait through the count, a tuning link comes first, and a full storage is told of', async ({
    page,
    game,
  }) => {
    await game.open('#/pinball');
    await playABit({ page, game }, 1);
    await game.open('#/pinball?tune=gravity:2');
    await expect(button(page, 'Play')).toBeFocused();
    await button(page, 'Continue').tap();
    await game.advance(1);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await (await fingersOn(page)).landOn(1, page.locator('.touch-pad').first());
    await game.advance(2);
    expect([await game.isRaised('left'), (await game.run()).ranked]).toEqual([true, true]);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('alert')).toContainText('will not survive a reload');
  });
});

test('a challenge and its results are still there after Stats', async ({ page, game }) => {
  await game.open('#/Dodgeball?mode=senior&amp;seed=7&amp;beat=1.200)');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await game.advance(900);
  const over = await game.status();
  for (const goBack of [
    () => page.goBack(),
    () => page.getByRole('link', { name: 'Back to Dodgeball' }).click(),
  ]) {
    await game.advance(2);
    await openSubmenu(page);
    await page.getByRole('link', { name: 'Stats' }).click();
    await expect(page.getByRole('heading', { name: 'Stats' })).toBeVisible();
    await goBack();
    await expect(page.locator('.results')).toContainText('You did not beat 1,200.');
    expect(await game.status()).toEqual(over);
  }
});
