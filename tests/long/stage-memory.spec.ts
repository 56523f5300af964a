import { installProbe, resourcesOf } from '../../tools/bench/probe';
import { expect } from '../browser/fixtures';
import { TABLES, test } from '../browser/staged-site';

test.use({ viewport: { width: 320, height: 200 } });

test('going from table to table leaves nothing behind, on the GPU or the heap', async ({
  page,
  game,
}) => {
  async function tour(laps) {
    for (let lap = 0; lap < laps; lap++) {
      for (const stage of TABLES) {
        await game.play({ stage, bot: 'casual', seed: 1 });
        await game.advance(2);
        await game.draw();
      }
    }
    const { counts, megabytes } = await resourcesOf(page);
    // A shader may be compiled again, once the last view that used it has gone.
    return { counts: { ...counts, compiled: 0 }, megabytes };
  }
  await installProbe(page);
  await game.open('#/pinball', 'manual&quality=high');
  const first = await tour(2);
  const last = await tour(5);
  expect(last.counts).toEqual(first.counts);
  expect(last.megabytes).toBeLessThan(first.megabytes * 1.1);
});
