import { CATALOGUE } from '../../src/games/catalogue';
import { expect, test } from '../browser/fixtures';

test.use({ viewport: { width: 160, height: 90 } });

/** Three.js hands each renderer to its developer tools. This one notes the camera, and draws nothing. */
function watchCamera() {
  window.__THREE_DEVTOOLS__ = new EventTarget();
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
    if (!detail.isWebGLRenderer) return;
    detail.render = (_, camera) => {
      if (!camera.isPerspectiveCamera) return;
      const numbers = [...camera.matrixWorld.elements, ...camera.projectionMatrix.elements];
      window.pose = numbers.map((number) => Math.round(number * 1e5)).join();
    };
  });
}

/** How many poses the camera takes in ten seconds. */
async function countPoses() {
  const poses = new Set();
  for (let frame = 0; frame < 100; frame++) {
    await arcade.advance(0.1);
    arcade.draw();
    poses.add(window.pose);
  }
  return poses.size;
}

test('with reduced motion no camera moves, on a title screen or in play', async ({
  game,
  page,
}) => {
  await page.addInitScript(watchCamera);
  for (const { id } of CATALOGUE) {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await game.open(`#/${id}`);
    expect(await page.evaluate(countPoses), `${id}'s usual drift`).toBeGreaterThan(1);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await page.evaluate(countPoses), `${id}'s title`).toBe(1);

    await game.play({ seed: 1, bot: 'casual' }, id);
    expect(await page.evaluate(countPoses), `${id} in play`).toBe(1);
  }
});

test('with reduced motion a first visit has no flight', async ({ game, page }) => {
  await page.addInitScript(watchCamera);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open('#/');
  expect(await page.evaluate(countPoses)).toBe(1);
});

test('with Motion: Reduced the hall, its flights and the showcase are still', async ({
  game,
  page,
}) => {
  await page.addInitScript(watchCamera);
  await game.open('#/');
  expect(await page.evaluate(countPoses), 'the usual sway').toBeGreaterThan(1);
  const visit = async (link, screen) => {
    await page.evaluate((hash) => location.assign(hash), link);
    await expect.poll(game.screen).toBe(screen);
  };
  await visit('#/settings', 'settings');
  await page.getByRole('combobox', { name: 'Motion' }).selectOption('Reduced');

  await visit('#/', 'hall');
  expect(await page.evaluate(countPoses), 'the hall').toBe(1);
  await page.setViewportSize({ width: 90, height: 160 });
  await page.evaluate(countPoses);
  await page.keyboard.press('ArrowRight');
  expect(await page.evaluate(countPoses), 'the next cabinet, in a tall window').toBe(1);

  // A flight shows the hall's pose, and the game's in play and on its title.
  await visit('#/dodgeball', 'title');
  expect(await page.evaluate(countPoses), 'the flight in').toBeLessThanOrEqual(3);
  await visit('#/', 'hall');
  expect(await page.evaluate(countPoses), 'the flight out').toBeLessThanOrEqual(3);
  await visit('#/showcase', 'showcase');
  expect(await page.evaluate(countPoses), 'the showcase').toBe(1);
});
