import { expect, test } from './fixtures';
import { openSubmenu } from './submenu';

test('from the title to the results to the stats, with the tallies and gear intact after a reload', async ({
  page,
  game,
}) => {
  const { keyboard } = page;
  const ready = () => page.evaluate(() => arcade.ready);
  const reload = async () => [await page.reload(), await ready()];
  const stats = () =>
    page
      .getByRole('region', { name: 'Star Invaders' })
      .locator('.stat')
      .evaluateAll((rows) =>
        Object.fromEntries(
          rows.map((row) => ['dt', 'dd'].map((part) => row.querySelector(part).textContent)),
        ),
      );
  await game.open('#/invaders');
  await openSubmenu(page, 'Loadout');
  await expect(page.getByRole('button', { name: /Fast ship/ })).toBeDisabled();
  for (const key of ['Escape', 'ArrowDown', 'ArrowDown', 'Enter', 'Enter'])
    await keyboard.press(key);
  await expect(page.getByRole('dialog')).toContainText(/How to play.*Moth.*Flagship/);
  await keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'More' })).toBeFocused();
  for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await keyboard.press(key);

  await keyboard.down('KeyA');
  await game.advance(0.1);
  await keyboard.up('KeyA');
  for (const key of ['Space', 'ArrowUp', 'KeyW']) {
    await keyboard.press(key);
    await game.advance(0.4);
  }
  await game.draw();
  await expect(page.getByLabel('Status')).toContainText(/Wave1\/3Time0:01Ammo77People100,000/);
  expect((await game.run()).bodies[0]).toMatchObject({ kind: 'player', x: expect.closeTo(9.3) });
  await keyboard.down('Space');
  await game.advance(900);
  await keyboard.up('Space');
  const { score, outcome, facts } = await game.run();
  const points = score.toLocaleString('en-US');
  await expect(page.getByRole('dialog')).toContainText(
    new RegExp(`(Shot down|City lost|You win)Cadet${points}.*Pilot level.*Time.*Best${points}`),
  );
  await openSubmenu(page);
  await page.getByRole('link', { name: 'Stats' }).click();
  await expect.poll(game.screen).toBe('stats');
  await expect.poll(stats).toMatchObject({
    Games: '1',
    Losses: outcome === 'lost' ? '1' : '0',
    'Best score': points,
    'Ammo used': String(facts.fired),
    'Lives lost': String(5 - facts.lives),
    'People lost': (100_000 - facts.population).toLocaleString('en-US'),
  });
  const first = await stats();
  await reload();
  await expect.poll(stats).toEqual(first);

  // More games, each cut short by a reload and then dropped, until there is gear to choose.
  await page.getByRole('link', { name: 'Star Invaders' }).click();
  await expect.poll(game.screen).toBe('title');
  const fastShip = page.getByRole('button', { name: /Fast ship/ });
  let games = 1;
  await openSubmenu(page, 'Loadout');
  while (await fastShip.isDisabled()) {
    await keyboard.press('Escape');
    await keyboard.press('Enter');
    await keyboard.down('Space');
    await game.advance(25);
    await keyboard.up('Space');
    await reload();
    if (await page.getByRole('button', { name: 'Continue' }).isVisible()) {
      await page.getByRole('button', { name: 'New game' }).press('Enter');
      await page.getByRole('button', { name: 'End it and play' }).press('Enter');
      await reload();
    }
    expect(++games).toBeLessThan(10);
    await openSubmenu(page, 'Loadout');
  }
  await fastShip.click();
  await keyboard.press('Escape');
  await expect(page).toHaveURL(/#\/invaders\?loadout=fast-ship$/);
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeFocused();
  await openSubmenu(page);
  await page.getByRole('link', { name: 'Stats' }).click();
  await expect.poll(stats).toMatchObject({ Games: String(games) });
  await keyboard.press('Escape');
  await expect.poll(game.screen).toBe('title');
  await keyboard.press('Enter');
  expect(await game.run()).toMatchObject({ loadout: ['fast-ship'], ranked: true });
  await game.play({}, 'invaders');
  expect((await game.run()).loadout).toEqual([]);

  await game.open('#/invaders?seed=7&beat=900&loadout=spread');
  await keyboard.press('Enter');
  expect(await game.run()).toMatchObject({ loadout: ['spread'], seed: 7, ranked: false });
});
