import { captureScene } from '../../tools/flashes/capture';
import { measureFlashes } from '../../tools/flashes/measure';
import { SCENES } from '../../tools/flashes/scenes';
import { expect, test, WITH_PIXELS } from '../browser/fixtures';

test.use({ viewport: { width: 240, height: 135 } });

// A sample. tools/flashes.ts measures every scene in full.
test(
  "the flagship's explosion is seen, and is within the limit on flashes",
  WITH_PIXELS,
  async ({ game, page }) => {
    await game.open('#/stats');
    const scene = SCENES.find(({ name }) => name === 'invaders: flagship explodes');
    const sample = { ...scene, seconds: 1.1, play: { ...scene.play, seeds: [1] } };
    const { general, passes } = measureFlashes(await captureScene(page, sample, 30));
    expect(general.flashesPerSecond).toBeGreaterThanOrEqual(1);
    expect(passes).toBe(true);
  },
);
