// Pinball's other tables, and taking turns.
import { gamepadsOn } from './devices';
import { expect, test } from './fixtures';
import { openSubmenu } from './submenu';

test.use({ viewport: { width: 800, height: 450 } });

async function pick(page, name) {
  await page.locator('.stage-button').click();
  await page.locator('.stage-picker').getByRole('button', { name }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${name} Pinball`);
}

test('a table is fetched when it is chosen, takes turns, and stays on the hall’s machine', async ({
  page,
  game,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url().split('/').at(-1)));
  const plugIn = await gamepadsOn(page);
  await game.open('#/pinball');
  expect(fetched.filter((name) => /boardwalk|foundry|besley|oswald/.test(name))).toEqual([]);
  await pick(page, 'Boardwalk');
  expect(fetched.join()).toMatch(/theme-boardwalk/);
  expect(fetched.join()).not.toMatch(/theme-foundry|oswald/);

  const players = page.getByRole('button', { name: /^\d player/ });
  await openSubmenu(page);
  await players.click({ clickCount: 3 });
  await expect(players).toHaveText('4 players');
  await players.press('Enter');
  const pad = await plugIn(0);
  await pad.press('A');
  await expect(players).toHaveText('2 players');
  await pad.press('B');
  await expect(page.getByRole('button', { name: /^Play/ })).toBeFocused();
  await expect(page.locator('.title-screen .stats')).toContainText('Players2');
  await page.getByRole('button', { name: /^Play/ }).click();
  await expect(page.locator('.hud .badge')).toHaveText('Taking turns · unranked');
  for (const player of [1, 2]) {
    await game.advance(1);
    await game.draw();
    await expect(page.locator('.banner')).toHaveText(`Player ${player}Ball 1`);
    await expect(page.locator('.hud .scorer')).toBeVisible();
    // The player who is up has no points, but the other may have.
    await page.keyboard.press('Space');
    await page.getByRole('button', { name: 'Keep playing' }).click();
    await game.plunge();
    for (let run = await game.run(); run.facts.player === player && !run.outcome;) {
      await game.advance(5);
      run = await game.run();
    }
  }
  await game.advance(2);
  await expect(page.locator('#results-heading')).toHaveText(/^Player [12] wins$/);

  await game.open('#/');
  await page.reload();
  await game.advance(3);
  await game.draw();
  await expect(page.locator('.hall h2')).toHaveText('Boardwalk Pinball');
  await page.keyboard.press('Enter');
  await expect(page.locator('.stage-button')).toContainText('Boardwalk');

  // Boardwalk gets a best score, which the hall must not show as Foundry's.
  await page.keyboard.press('Enter');
  await game.plunge();
  while (!(await game.run()).outcome) await game.advance(5);
  expect(await game.run()).toMatchObject({ stage: 'boardwalk', ranked: true });
  expect((await game.run()).score).toBeGreaterThan(0);

  await game.play({ stage: 'foundry' });
  await game.open('#/');
  await game.advance(3);
  await game.draw();
  await expect(page.locator('.hall h2')).toHaveText('Foundry Pinball');
  await expect(page.locator('.hall .play')).toHaveAttribute('href', '#/pinball?stage=foundry');
  await expect(page.locator('.hall .stat')).toHaveText('Best scoreNone yet');
});

test('a knob goes along to another table only if it does something there', async ({
  page,
  game,
}) => {
  await game.open('#/pinball?stage=foundry&tune=magnetStrength:5,friction:0.2');
  await pick(page, 'Astro');
  await expect(page).toHaveURL(/tune=friction(:|%3A)0.2$/);
});
