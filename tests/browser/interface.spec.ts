import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { starterTable } from '../../src/games/pinball/rules/table/starter';
// What docs/interface.md promises to programs and links.
import { CATALOGUE } from '../../src/games/catalogue';
import { expect, test } from './fixtures';
import { expectSameAsNode } from './same-as-node';

test('window.arcade plays as Node does, and refuses wrong arguments', async ({ page, game }) => {
  await game.open('#/');
  const [info] = await page.evaluate(() => arcade.games());
  expect(info).toMatchObject({
    id: 'pinball',
    title: 'Astro Pinball',
    modes: ['one-ball', 'three-ball'],
    actions: ['left', 'right', 'plunge', 'nudgeLeft', 'nudgeRight', 'nudgeUp'],
    field: { width: 0.57, height: 0.99 },
    knobs: { gravity: { min: 0.1, max: 9.81, unit: 'm/s²' }, elasticity: { min: 0.05, max: 0.95 } },
  });

  // tests/long/same-as-node.spec.ts plays more modes and bots, for longer.
  for (const { id, modes } of CATALOGUE)
    await expectSameAsNode(page, id, { mode: modes[0].id, bot: 'casual' }, 20);

  const afterUnawaitedPlay = await page.evaluate(async () => {
    void arcade.play('pinball', { seed: 9 });
    await arcade.advance(1);
    return arcade.status().run;
  });
  expect(afterUnawaitedPlay).toMatchObject({ seed: 9, seconds: 1 });

  await game.play();
  expect(await game.status()).toMatchObject({
    screen: 'playing',
    run: { seconds: 0, ranked: true, tuning: { gravity: 1.4 } },
  });
  const before = await game.status();
  const wrongCalls = [
    ["play('tennis')", /"tennis".*pinball/],
    ["play('pinball', { mode: 'x' })", /"x".*one-ball/],
    ["play('pinball', { seed: -1 })", /seed.*4294967295.*-1/],
    ["play('pinball', { bot: 'x' })", /"x".*casual/],
    ["play('pinball', { speed: 2 })", /"speed".*seed/],
    ["play('pinball', { tune: { gravity: 2, wind: 1 } })", /"wind".*gravity/],
    ["tune('gravity', NaN)", /gravity.*9.81.*NaN/],
    ["tune('gravity', '2')", /gravity.*"2"/],
    ['advance(-1)', /seconds.*-1/],
    ["input(['left', 'jump'])", /"jump".*plunge/],
    ["input('left')", /held.*"left"/],
    ["input(['left'], 1)", /player.*1/],
  ];
  for (const [call, message] of wrongCalls)
    await expect(page.evaluate(`arcade.${call}`)).rejects.toThrow(message);
  expect(await game.status()).toEqual(before);

  await page.evaluate(() => arcade.input(['left']));
  expect([await game.isRaised('left'), await game.isRaised('left')]).toEqual([true, true]);
  await page.evaluate(() => arcade.input([]));
  expect([await game.isRaised('left'), (await game.run()).ranked]).toEqual([false, false]);
});

test('links set up a run, name what is wrong as plain text, and follow Back and Forward', async ({
  page,
  game,
}) => {
  const follow = (link) =>
    page.evaluate(async (hash) => {
      location.hash = hash;
      await arcade.ready;
      return arcade.status().screen;
    }, link);

  await game.open(
    '#/pinball?mode=three-ball&seed=7&tune=gravity:50,elasticity:0.9,wind:1&beat=1200',
  );
  await expect(page.getByRole('alert')).toContainText(['gravity', 'wind']);
  await page.keyboard.press('Enter');
  expect(await game.run()).toMatchObject({
    mode: 'three-ball',
    seed: 7,
    ranked: false,
    tuning: { gravity: 9.81, elasticity: 0.9 },
  });
  await expect(page.getByLabel('Status')).toContainText('1,200');

  expect(await follow('#/tennis')).toBe('hall');
  await expect(page.getByRole('alert')).toHaveText(/Unknown game "tennis"/);
  expect(await follow('#/pinball?mode=<img src=x>')).toBe('title');
  await expect(page.getByRole('alert')).toContainText('"<img src=x>"');
  await expect(page.locator('img')).toHaveCount(0);

  await page.goBack();
  await expect.poll(game.screen).toBe('hall');
  await page.goForward();
  await expect.poll(game.screen).toBe('title');
});

test('a table file plays as it does in the simulator, unranked, and its name stays text', async ({
  page,
  game,
}, testInfo) => {
  const table = { ...starterTable(), name: '<b>Mine</b>' };
  const path = testInfo.outputPath('mine.json');
  writeFileSync(path, JSON.stringify(table));
  const command = `npm run -s sim -- pinball --stage "${path}" --seed 3 --seconds 20 --json`;
  const report = JSON.parse(execSync(command, { encoding: 'utf8', stdio: 'pipe' }));
  await game.open();
  await game.play({ stage: table, seed: 3, bot: 'casual' });
  await game.advance(20);
  expect(await game.run()).toMatchObject({ ...report, stage: null });
  await game.play({ stage: table });
  await expect(page.locator('.hud .mode')).toHaveText('One ball · <b>Mine</b>');
  await expect(page.locator('.hud .badge')).toHaveText('Own file · unranked');
  await expect(game.play({ stage: { ...table, parts: [{ kind: 'ufo' }] } })).rejects.toThrow(
    /parts\[0\].*"ufo"/,
  );
  await game.play({});
  expect(await game.run()).toMatchObject({ stage: 'astro', ranked: true });
});
