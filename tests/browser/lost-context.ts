import { expect } from './fixtures';

const picture = (page) =>
  page.evaluate(() => {
    arcade.draw();
    return document.querySelector('canvas').toDataURL();
  });

/** Starts a run, which must pause while the context is away, and then look as it did. */
export async function loseAndRestoreContext(page, game, id) {
  const loser = await page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await game.play({}, id);
  const before = await picture(page);
  expect(before.length).toBeGreaterThan(50_000);
  await loser.evaluate((extension) => extension.loseContext());
  await expect(page.getByRole('alert')).toContainText('graphics');
  expect(await game.screen()).toBe('paused');
  await page.keyboard.press('Escape');
  expect(await game.screen()).toBe('paused');
  await game.draw();
  await loser.evaluate((extension) => extension.restoreContext());
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect((await picture(page)) === before, id).toBe(true);
}
