import { readFileSync } from 'node:fs';
import { axeViolations } from './axe';
import { gamepadsOn } from './devices';
import { expect, test } from './fixtures';
import { openSubmenu } from './submenu';

const RELEASED = readFileSync(new URL('../save/save-released-1.json', import.meta.url), 'utf8');
const WON_AT = '2026-12-26T11:39:12.610Z';
/** With the achievements that it proves. */
const GRANTED = {
  ...JSON.parse(RELEASED),
  achievements: { chomp: { duel: WON_AT, shutout: WON_AT } },
};
const FULL = readFileSync(new URL('../save/export-0.1.0.json', import.meta.url), 'utf8');
const WAITING_RUN = JSON.stringify({
  version: 1,
  id: 'a',
  holder: 'b',
  date: '2026-01-01T00:00:00.000Z',
  game: 'spinner',
  isRanked: true,
  earnings: { mode: 'classic', loadout: [], score: 9, seconds: 9, outcome: null, tallies: {} },
});
const stored = (page) => page.evaluate(() => JSON.parse(localStorage['afterglow-arcade']));
const buttonOf = (page, name) => page.getByRole('button', { name, exact: true });

async function expectAccessible(page, selector) {
  expect(await axeViolations(page, selector)).toEqual([]);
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
  await openSubmenu(other);
  await other.getByRole('link', { name: 'Stats' }).click();
  const topTen = other.getByRole('table', { name: /^Top ten/ });
  await expect(topTen.locator('tbody tr')).toHaveCount(6);

  await page.bringToFront();
  await expect(page.getByRole('dialog')).toHaveAccessibleName(/^\D+ [\d,]+$/);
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
  expect((await stored(page)).settings).toMatchObject({ muted: false, initials: 'MTB' });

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
  await expect(page.locator('.achievement-news')).toBeAttached();
  await page.evaluate((text) => (localStorage['afterglow-arcade'] = text), RELEASED);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    buttonOf(page, 'Export').click(),
  ]);
  const exported = readFileSync(await download.path(), 'utf8');
  expect(JSON.parse(exported)).toEqual(GRANTED);
  await expect(report).toContainText(/Safari.*seven days/);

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
  expect({ ...(await stored(page)), applied: undefined }).toEqual(GRANTED);

  await page.evaluate((run) => (localStorage['afterglow-arcade-run-a'] = run), WAITING_RUN);
  await buttonOf(page, 'Erase').click();
  await expect(question).toContainText('1 waiting run');
  await buttonOf(page, 'Erase everything').click();
  await expect(report).toContainText('erased');
  expect(await page.evaluate(() => localStorage['afterglow-arcade-run-a'])).toBeUndefined();
  expect((await stored(page)).scores).toEqual({});
  expect(await stored(page)).not.toHaveProperty('achievements');

  // As Notepad's "Unicode" saves it.
  await upload(Buffer.from(`\uFEFF${exported.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(question).toContainText(
    /Merging adds \d\d high scores, 2 achievements and 1 preset/,
  );
  await page.evaluate(() => (localStorage['afterglow-arcade'] = '{"version":2}'));
  await buttonOf(page, 'Replace my save').click();
  await expect(report).toContainText('newer version');
  expect(await stored(page)).toEqual({ version: 2 });
  await upload(Buffer.from(`\uFEFF${exported}`, 'utf16le'));
  await buttonOf(page, 'Replace the newer save').click();
  await expect.poll(() => stored(page)).toMatchObject(JSON.parse(RELEASED));
  await expect(page.getByRole('alert')).toHaveCount(0);
  await buttonOf(page, 'One ball · Astro: top ten').click();
  await expect(topTen).toHaveCount(10);

  const worse = JSON.parse(RELEASED);
  worse.scores.pinball['one-ball'].shift();
  worse.presets.pinball[0].name = 'Theirs';
  await upload(Buffer.from(JSON.stringify(worse)));
  await expect(question).toContainText(
    /better records: [\d,]+ in Astro Pinball, One ball.*Zoë’s moon/,
  );
  await page.keyboard.press('Enter');
  await expect(report).toContainText('merged');
  const { scores, presets } = await stored(page);
  expect([scores, presets.pinball.length]).toEqual([JSON.parse(RELEASED).scores, 2]);
  await buttonOf(page, 'Erase').dblclick();
  await expect(question).toBeVisible();
  await expectAccessible(page, '.stats-page');
});

test('Stats shows the basic ship’s records alone, and mends initials by keys and by pad', async ({
  page,
  game,
}) => {
  const invaders = page.getByRole('region', { name: 'Star Invaders' });
  const signatures = invaders.locator('.signature button');
  const plugIn = await gamepadsOn(page);
  await page.addInitScript((text) => (localStorage['afterglow-arcade'] = text), FULL);
  await game.open('#/stats');
  await expect(signatures).toHaveCount(10);
  await buttonOf(invaders, 'Basic only').click();
  await expect(signatures).toHaveText(['TOM', 'TOM', 'TOM']);
  await signatures.nth(1).click();
  await expect(page.getByLabel('First initial')).toBeFocused();
  await expectAccessible(page, 'dialog');
  for (const key of ['m', 't', 'a', 'Enter', 'Enter']) await page.keyboard.press(key);
  await expect(signatures.nth(1)).toBeFocused();
  await expect(signatures).toHaveText(['TOM', 'MTA', 'TOM']);
  const pad = await plugIn(0);
  await pad.press('Down', 'A');
  await expect(page.getByLabel('First initial')).toBeFocused();
  await pad.press('Right', 'B');
  await expect(signatures.nth(2)).toBeFocused();
  const expected = JSON.parse(FULL);
  const list = expected.scores.invaders.cadet;
  [list[8].initials, list[9].initials] = ['MTA', 'UOM'];
  expect(await stored(page)).toMatchObject(expected);
});

test('a full storage is owned up to and made good, and a double click can be undone', async ({
  page,
  game,
}) => {
  const report = page
    .locator('.dock [role=status]')
    .filter({ hasText: /stored|Saved|Replaced|back/ });
  const gravity = async () => (await stored(page)).presets.pinball[0].tuning.gravity;
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => asked++;
  });
  await game.open('#/pinball?tune=gravity:2');
  await page.keyboard.press('t');
  await page.getByRole('button', { name: 'Save and share' }).click();
  await page.evaluate(() => {
    localStorage.ballast = '';
    for (let size = 1 << 23; size > 0; size >>= 1)
      try {
        localStorage.ballast += 'x'.repeat(size);
      } catch {}
  });
  await page.getByLabel('Preset name').fill('Mine');
  await page.keyboard.press('Enter');
  await expect(report).toContainText('could not be stored yet');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await page.evaluate(() => {
    delete localStorage.ballast;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(report).toContainText('stored now');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect([await gravity(), await page.evaluate(() => asked)]).toEqual([2, 1]);

  await buttonOf(page, 'Jupiter').click();
  await page.getByLabel('Preset name').fill('Mine');
  await buttonOf(page, 'Replace').dblclick();
  expect(await gravity()).not.toBe(2);
  await page.getByRole('button', { name: /^Undo/ }).dblclick();
  await expect(report).toContainText('back as it was');
  expect(await gravity()).toBe(2);
});
