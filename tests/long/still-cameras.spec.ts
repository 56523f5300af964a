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
