import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures';

const RELEASED = readFileSync(new URL('../save/save-released-1.json', import.meta.url), 'utf8');
const stored = (page) => page.evaluate(() => JSON.parse(localStorage['afterglow-arcade']));
const buttonOf = (page, name) => page.getByRole('button', { name, exact: true });

async function expectAccessible(page, selector) {
  expect((await new AxeBuilder({ page }).include(selector).analyze()).violations).toEqual([]);
}

/** Stands still until it is hit. With `at`, tabs end their runs at the same moment. */
const lose = (page, at = 0) =>
  page.evaluate(async (time) => {
    await arcade.play('dodgeball', { mode: 'super-senior' });
    while (Date.now() < time);
    await arcade.advance(120);
  }, at);

test('two tabs keep each other’s runs, and initials take keys and a pad without holding up Enter', async ({
  page,
  game,
  context,
}) => {
  const { keyboard } = page;
  await game.open('#/dodgeball');
  const other = await context.newPage();
  await other.goto(page.url());
  await other.evaluate(() => arcade.ready);
  for (let round = 0; round < 3; round++) {
    const at = Date.now() + 200;
    await Promise.all([lose(page, at), lose(other, at)]);
  }
  await expect.poll(async () => (await stored(other)).tallies.dodgeball.games).toBe(6);
  await other.getByRole('link', { name: 'Stats' }).click();
  const topTen = other.getByRole('table', { name: /^Top ten/ });
  await expect(topTen.locator('tbody tr')).toHaveCount(6);

  await page.bringToFront();
  await expect(page.getByRole('dialog')).toHaveAccessibleName(/^\D+ [\d,]+$/);
  // The fingers are still playing.
  for (const key of ['ArrowDown', 'a', 'x']) await keyboard.press(key);
  await expect(buttonOf(page, 'Play again')).toBeFocused();
  await game.advance(1.1);
  // M and T are otherwise mute and the lab.
  for (const key of ['ArrowDown', 'Enter', 'm', '<', 't', 'x', 'Backspace'])
    await keyboard.press(key);
  await expect(topTen.locator('.signature', { hasText: /^MT$/ })).toHaveCount(1);
  const padRight = () =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent('keydown', {
        key: 'ArrowRight',
        code: 'ArrowRight',
        bubbles: true,
        cancelable: true,
      }),
    );
  expect([await page.evaluate(padRight), await page.evaluate(padRight)]).toEqual([false, false]);
  await expect(page.locator('.high-scores [aria-current=true]')).toContainText('MTB');
  await expectAccessible(page, '.results');
  for (const key of ['Enter', 'Enter']) await keyboard.press(key);
  expect(await game.screen()).toBe('playing');
  expect((await stored(page)).settings).toEqual({ muted: false, initials: 'MTB' });

  await game.advance(120);
  await expect(topTen.locator('.signature', { hasText: 'MTB' })).toHaveCount(2);
  await buttonOf(other, 'Erase').click();
  await buttonOf(other, 'Erase everything').click();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await lose(page);
  await expect(topTen.locator('tbody tr')).toHaveText([/^1–/]);
});

test('export, erase and import each do what they say, and a wrong file does nothing', async ({
  page,
  game,
}) => {
  const report = page.locator('.save-manager [role=status]');
  const question = page.getByRole('alertdialog');
  const topTen = page.getByRole('region', { name: 'Astro Pinball' }).locator('.top-ten tbody tr');
  const upload = (buffer) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await game.open('#/stats');
  await expect(buttonOf(page, 'Export')).toBeVisible();
  await page.evaluate((text) => (localStorage['afterglow-arcade'] = text), RELEASED);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    buttonOf(page, 'Export').click(),
  ]);
  const exported = readFileSync(await download.path(), 'utf8');
  expect(JSON.parse(exported)).toEqual(JSON.parse(RELEASED));

  await upload(Buffer.from(exported.replace('"lost"', '"drawn"')));
  await expect(report).toContainText('scores.pinball.one-ball[0].outcome must be');
  await upload(Buffer.from(exported.padEnd(1_000_001)));
  await expect(report).toContainText('the limit is 1 MB');
  await buttonOf(page, 'Erase').click();
  await expect(question).toContainText(/Erase your settings, \d\d high scores/);
  await page.keyboard.press('Enter');
  await expect(buttonOf(page, 'Erase')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(question).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(buttonOf(page, 'Erase')).toBeFocused();
  expect(await stored(page)).toEqual(JSON.parse(RELEASED));

  await buttonOf(page, 'Erase').click();
  await buttonOf(page, 'Erase everything').click();
  await expect(report).toContainText('erased');
  expect((await stored(page)).scores).toEqual({});

  // As Notepad's "Unicode" saves it.
  await upload(Buffer.from(`\uFEFF${exported.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(question).toContainText('It will replace your settings, 0 high scores');
  await page.evaluate(() => (localStorage['afterglow-arcade'] = '{"version":2}'));
  await buttonOf(page, 'Replace my save').click();
  await expect(report).toContainText('newer version');
  expect(await stored(page)).toEqual({ version: 2 });
  await upload(Buffer.from(`\uFEFF${exported}`, 'utf16le'));
  await buttonOf(page, 'Replace the newer save').click();
  await expect.poll(() => stored(page)).toMatchObject(JSON.parse(RELEASED));
  await expect(page.getByRole('alert')).toHaveCount(0);
  await buttonOf(page, 'One ball: top ten').click();
  await expect(topTen).toHaveCount(10);
  await buttonOf(page, 'Erase').click();
  await expect(question).toBeVisible();
  await expectAccessible(page, '.stats-page');
});
