import { readFileSync } from 'node:fs';
import { pinball } from '../../src/games/pinball';
import { defaultTuning } from '../../src/sim/knobs';
import { playTrial } from '../../src/sim/trial';
import { expect, test } from './fixtures';

const rules = await pinball.loadRules();

test('gravity in its three terms, and a sweep that plays what Node plays', async ({
  page,
  game,
}) => {
  const field = (name) => page.getByRole('textbox', { name });
  const button = (name) => page.getByRole('button', { name, exact: true });
  async function type(name, value) {
    await field(name).fill(value);
    await page.keyboard.press('Enter');
  }

  await game.open('#/pinball?tune=gravity:1.11');
  await expect(page.locator('.title-screen .badge')).toHaveText('Real table · unranked');
  await page.keyboard.press('KeyT');

  await test.step('a mark, a planet and a slope each set the knob, and the picture follows', async () => {
    await button('Mars: 0.42 m/s²').click();
    await expect(field('Planet')).toHaveValue('3.71');
    await type('Planet', '1.62');
    await expect(field('Gravity')).toHaveValue('0.18');
    await type('Slope', '90');
    await page.evaluate(() => arcade.draw());
    await expect(page.locator('.gravity-arrow')).toContainText('Gravity 9.81 m/s²');
    await expect(page.locator('.inclinometer')).toContainText('90.0°');
    await expect(page).toHaveURL(/tune=gravity:9\.81$/);
  });

  await page.locator('.lil-title', { hasText: 'Trials' }).click();
  await page.getByRole('combobox', { name: 'Knob to sweep' }).selectOption('Scatter');
  await type('Each value', '2');
  for (const [index, gravity] of ['9.81', '8'].entries()) {
    await type('Gravity', gravity);
    await button('Run sweep').click();
    await expect(page.locator('.sweep .series circle')).toHaveCount(2 * 9 * (index + 1));
    await expect(button('Run sweep')).toBeVisible();
  }
  await expect(page.locator('.sweep .batch b')).toHaveText(['1. Gravity 9.81', '2. Gravity 8']);

  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button('Trials as CSV').click(),
  ]);
  const [header, ...lines] = readFileSync(await file.path(), 'utf8')
    .trim()
    .split('\n');
  const rows = lines.map((line) =>
    Object.fromEntries(line.split(',').map((cell, at) => [header.split(',')[at], Number(cell)])),
  );
  expect(rows.filter(({ seed }) => seed === 2)).toHaveLength(rows.length / 2);
  expect(new Set(rows.map(({ scatter }) => scatter))).toEqual(
    new Set([0, 2.5, 5, 7.5, 10, 12.5, 15, 17.5, 20]),
  );
  for (const { seed, gravity, scatter, score, seconds } of rows) {
    const tuning = { ...defaultTuning(rules.knobs), gravity, scatter };
    const played = playTrial(rules, { mode: 'one-ball', seed, tuning });
    expect([score, seconds]).toEqual([played.score, expect.closeTo(played.seconds, 3)]);
  }

  await button('Clear').click();
  await expect(page.locator('.sweep')).toHaveCount(0);
});
