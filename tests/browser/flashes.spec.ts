import { filmScene } from '../../tools/flashes/film';
import { measureFlashes } from '../../tools/flashes/measure';
import { SCENES } from '../../tools/flashes/scenes';
import { expect, test } from './fixtures';

test.use({ viewport: { width: 320, height: 180 } });

// A sample. tools/flashes.ts measures every scene in full.
test("the flagship's explosion is seen, and is within the limit on flashes", async ({
  game,
  page,
}) => {
  await game.open('#/stats');
  const scene = SCENES.find(({ name }) => name === 'invaders: flagship explodes');
  const { general, passes } = measureFlashes(
    await filmScene(page, { ...scene, seconds: 1.25 }, 30),
  );
  expect(general.flashesPerSecond).toBeGreaterThanOrEqual(1);
  expect(passes).toBe(true);
});
