import { installProbe } from '../../tools/bench/probe';
import { expect, test, WITH_PIXELS } from './fixtures';
import { jackpotGame } from './seeds';

// A quarter of the pixels, with the same layout.
test.use({ deviceScaleFactor: 0.5 });

test(
  'three-ball with real keys: the card, the cameras, nudging to a tilt',
  WITH_PIXELS,
  async ({ page, game }) => {
    const { keyboard } = page;
    const card = page.getByRole('region', { name: /rules/ });
    const picture = async () => {
      await game.draw();
      return page.locator('canvas').screenshot();
    };
    await game.open();
    await expect(card).toContainText('Pass 1,000');
    await expect(page.getByRole('list', { name: 'Controls' })).not.toContainText('Nudge');
    await keyboard.press('ArrowRight');
    await expect(card).toContainText('Multiball');
    await expect(page.getByRole('list', { name: 'Controls' })).toContainText('Nudge');
    await keyboard.press('Enter');
    await game.advance(1);
    await game.draw();
    await expect(page.locator('.objective')).toContainText('Skill shot');

    await test.step('C goes through the cameras, and changes nothing in the run', async () => {
      const { hash } = await game.run();
      const pictures = [];
      for (const title of ['Overhead', 'Follow', 'Player', 'Overhead']) {
        await keyboard.press('KeyC');
        await expect(page.getByRole('button', { name: `Camera: ${title}` })).toBeVisible();
        pictures.push(await picture());
      }
      expect(pictures[0].equals(pictures[1]) || pictures[1].equals(pictures[2])).toBe(false);
      expect(await game.run()).toMatchObject({ hash, ranked: true });
    });

    await test.step('each nudge key swings the bob', async () => {
      const shake = async () => {
        for (const key of ['KeyZ', 'KeyX', 'ArrowUp']) {
          await keyboard.press(key);
          await game.advance(0.25);
        }
      };
      for (const news of ['warning 1 of 2', 'warning 2 of 2', 'This ball is over']) {
        await shake();
        await game.draw();
        await expect(page.getByRole('status')).toContainText(news);
      }
      await keyboard.down('ArrowLeft');
      expect(await game.isRaised('left')).toBe(false);
      await game.advance(40);
      expect(await game.isRaised('left')).toBe(true);
      expect(await game.run()).toMatchObject({ score: 0, facts: { ballsLeft: 2 } });
      await keyboard.up('ArrowLeft');
    });

    await keyboard.press('KeyP');
    await expect(card).toContainText('Multiball');
    await page.reload();
    await page.evaluate(() => arcade.ready);
    await keyboard.press('Enter');
    await expect(page.getByRole('button', { name: 'Camera: Overhead' })).toBeVisible();
  },
);

test('a lock, a multiball and a jackpot are drawn without compiling a shader', async ({
  page,
  game,
}) => {
  const { options, atJackpot } = jackpotGame();
  await installProbe(page);
  await game.open();
  await game.play(options);
  await game.draw();
  const compiled = await page.evaluate(() => probe.counts.compiled);
  await page.keyboard.press('KeyC');
  for (let step = 0; step < 8; step++) {
    await game.advance(atJackpot.seconds / 8);
    await game.draw();
  }
  expect(await game.run()).toMatchObject({ hash: atJackpot.hash, facts: { multiballs: 1 } });
  await expect(page.locator('.objective')).toContainText('1 of 3 jackpots');
  expect(await page.evaluate(() => probe.counts.compiled)).toBe(compiled);
});
