import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';

test('a record is watched from Stats, and an export brings it back after an erase', async ({
  page,
  game,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const recorded = page.getByRole('button', { name: /watch, race or share/ });
  await game.open('#/dodgeball');
  await page.keyboard.press('Enter');
  await page.keyboard.down('ArrowUp');
  await game.advance(0.4);
  await page.keyboard.up('ArrowUp');
  await game.advance(300);
  const { hash, seconds, seed } = await game.run();
  await page.evaluate(() => location.assign('#/stats'));
  await expect(recorded).toHaveCount(1);

  const [download] = await Promise.all([page.waitForEvent('download'), button('Export').click()]);
  const buffer = readFileSync(await download.path());
  await button('Erase').click();
  await button('Erase everything').click();
  await expect(page.getByText('Your save was erased.')).toBeVisible();
  await page
    .locator('.save-manager [type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('alertdialog')).toContainText('with 1 recording');
  await button('Merge').click();
  await expect(recorded).toHaveCount(1);

  await page.reload();
  await recorded.click();
  await expect(button('Copy link')).toBeVisible();
  await button('Watch').click();
  await expect.poll(game.screen).toBe('watching');
  await game.advance(seconds + 1);
  expect(await game.run()).toMatchObject({ hash, ranked: false });

  await page.goBack();
  await recorded.click();
  await page.getByRole('link', { name: 'Race it' }).click();
  await expect.poll(game.screen).toBe('title');
  await page.keyboard.press('Enter');
  await expect.poll(game.run).toMatchObject({ seed });
});
