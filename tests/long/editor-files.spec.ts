import { readFileSync } from 'node:fs';
import { gamepadsOn } from '../browser/devices';
import { arrive, button, keptTables, lastPart } from '../browser/editing';
import { expect, test } from '../browser/fixtures';
import { openSubmenu } from '../browser/submenu';

test.use({ viewport: { width: 1000, height: 620 } });

test('by keys and pad: work outlasts a reload, follows a second tab, goes out and in as a file, and keeps its records', async ({
  page,
  game,
  context,
}) => {
  const plugIn = await gamepadsOn(page);
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await game.open('#/editor');
  await press('w Enter Shift+ArrowRight Shift+ArrowRight Shift+ArrowUp Enter Enter');
  await press('ArrowLeft . ArrowDown ] Control+z Control+d Delete');
  expect(await lastPart(page)).toEqual({
    kind: 'wall',
    points: [
      [-5, 500],
      [45, 530],
    ],
  });
  await press('Shift+N');
  await button(page, 'Move left').focus();
  await (await plugIn(0)).press('Right', 'A');
  expect((await lastPart(page)).points[0]).toEqual([-5, 505]);

  const other = await context.newPage();
  await other.goto(page.url());
  await arrive(other);
  await button(other, 'Table').click();
  await other.getByLabel('Name').fill('Zwölf 🎱');
  await other.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Zwölf 🎱');
  await other.close();
  await page.reload();
  await arrive(page);
  await button(page, 'Tables').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export this table').click(),
  ]);
  const text = readFileSync(await download.path(), 'utf8');
  expect([JSON.parse(text)]).toEqual(await keptTables(page));
  const pick = (body) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(body) });
  await pick(text.replace('"wall"', '"wal"'));
  await expect(page.locator('dialog .bad')).toContainText(
    '“a.json” was not imported. parts[2]: "kind" must be one of',
  );
  // No ball gets past this rollover without scoring.
  const scoring = '"parts": [{"kind": "rollover", "points": [[-290, 420], [245, 420]]},';
  await pick(
    `\ufeff${text.replace('Zwölf', 'Elf').replace('"parts": [', scoring).replaceAll('\n', '\r\n')}`,
  );
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Elf 🎱');

  await game.open('#/pinball');
  await page.locator('.stage-button').click();
  await page.getByRole('button', { name: /Elf 🎱 Mine/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Elf 🎱 Pinball');
  await press('Enter');
  await game.plunge();
  await game.advance(1);
  await game.open('#/pinball');
  await page.locator('.continue').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Elf 🎱 Pinball');
  await press('Enter');
  for (const seconds of [4, 120, 2]) await game.advance(seconds);
  await expect(page.locator('.results')).toContainText('New best score');
  await openSubmenu(page, 'Share');
  await button(page, 'Save a clip').click();
  await expect(page.locator('.clip-timeline .strip')).toBeVisible();
  await game.open('#/stats');
  await expect(page.locator('.top-ten caption').first()).toContainText(
    'One ball · Elf 🎱 (version',
  );
  await page.locator('.top-ten .recorded').click();
  await page.getByRole('link', { name: 'Race it' }).click();
  await expect(page.locator('.rival-card')).toContainText('Result checked');
  await openSubmenu(page);
  await expect(page.getByRole('link', { name: 'Edit', exact: true })).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Elf 🎱 Pinball');
});
