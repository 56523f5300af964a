import { chomp } from '../../src/games/chomp';
import { gamepadsOn } from './devices';
import { storeRun } from './ended-run';
import { expect, test } from './fixtures';

test('a feat is announced, is listed on the results, and is found on Stats by keys and a pad', async ({
  page,
  game,
}) => {
  const plugIn = await gamepadsOn(page);
  await game.open('#/chomp');
  await storeRun(page, chomp, 'level-1');
  await page.reload();
  await page.getByRole('button', { name: 'Continue' }).click();
  // The run ends before the achievements' code has been asked for.
  await page.evaluate(async () => {
    for (const seconds of [3, 3, 1]) await arcade.advance(seconds);
  });
  await expect(page.locator('[aria-live=polite].achievement-news')).toContainText('Win a duel');
  await expect(page.locator('.achievement-toast')).toHaveCSS('pointer-events', 'none');
  await expect(page.getByRole('list', { name: 'Achievements earned' })).toHaveText(
    'First to Eleven',
  );

  await game.open('#/stats');
  const group = page.locator('.badge-group', { hasText: 'Chomp Ball' });
  await expect(group).toContainText('1 of 5');
  await expect(group.locator('p')).toHaveText(/without being caught\. Not yet earned/);
  await group.getByRole('button', { name: /^Shutout/ }).press('Shift+Tab');
  await expect(group.locator('p')).toHaveText(/against the ghosts\. Earned/);
  const pad = await plugIn(0);
  await pad.press('Right', 'Right');
  await expect(group.locator('p')).toContainText('thirty ghosts');
  await pad.press('Down');
  await expect(group.locator(':focus')).toHaveCount(0);
  await expect(page.locator('.badge-group :focus')).toHaveCount(1);
});
