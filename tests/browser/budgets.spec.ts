// The counts and sizes of docs/performance.md. PLAY_MINUTES=60 plays the whole hour.
import { CATALOGUE } from '../../src/games/catalogue';
import { hardestMode } from '../../tools/bench/moments';
import { holdingsOf, openProbed } from '../../tools/bench/probe';
import { firstPlaySize, wholeSize } from '../../tools/bench/sizes';
import { expect, test } from './fixtures';

const GAMES = CATALOGUE.map((game) => ({ id: game.id, mode: hardestMode(game) }));
const PLAY_MINUTES = Number(process.env.PLAY_MINUTES ?? 1);

test.use({ viewport: { width: 320, height: 200 } });

test('a first play is at most 340 kB, and the whole arcade 500', async ({ context, site }) => {
  expect(wholeSize('dist')).toBeLessThanOrEqual(500);
  for (const { id } of GAMES) {
    const page = await context.newPage();
    const size = await firstPlaySize(page, site, id);
    expect(size, id).toBeGreaterThan(100);
    expect(size, id).toBeLessThanOrEqual(340);
    await page.close();
  }
});

test('play and 50 switches keep within the draw calls, and leave nothing behind', async ({
  page,
  site,
}) => {
  test.setTimeout(120_000 + PLAY_MINUTES * 60_000);
  await openProbed(page, `${site}?quality=high#/`);
  await page.evaluate(() => (probe.isDrawingEmpty = true));
  const restInHall = async () => {
    const draws = await page.evaluate(async () => {
      location.hash = '#/';
      await arcade.advance(2);
      return probe.rush(10);
    });
    expect(draws).toBeGreaterThan(50);
    expect(draws).toBeLessThanOrEqual(180);
  };
  /** Frames are 0.1 s of play each. Sounds end by the real clock, so there is a breath between them. */
  const tour = async (switches, seconds) => {
    for (let lap = 0; lap < switches; lap++) {
      await page.keyboard.press('Shift');
      const draws = await page.evaluate(
        async ([{ id, mode }, seed, frames]) => {
          let most = 0;
          for (let frame = 0; frame < frames; frame++) {
            if (frame === 0 || arcade.status().screen === 'over')
              await arcade.play(id, { mode, seed: seed + frame, bot: 'casual' });
            most = Math.max(most, probe.rush(1, 100));
            await new Promise((resolve) => setTimeout(resolve, 25));
          }
          return most;
        },
        [GAMES[lap % GAMES.length], lap, Math.ceil((seconds / switches) * 10)],
      );
      expect(draws).toBeGreaterThan(10);
      expect(draws).toBeLessThanOrEqual(90);
    }
    await restInHall();
  };
  await restInHall();
  await tour(5, 10);
  const first = await holdingsOf(page);
  await tour(50, PLAY_MINUTES * 60);
  const last = await holdingsOf(page);
  if (process.env.PLAY_MINUTES) console.log(first, last);
  expect(last.counts).toEqual(first.counts);
  expect(first.audioNodes).toBeGreaterThan(0);
  await expect
    .poll(async () => (await holdingsOf(page)).audioNodes)
    .toBeLessThanOrEqual(first.audioNodes);
  expect(last.megabytes).toBeLessThan(first.megabytes * 1.3);
});

test('a paused game is drawn only while something changes', async ({ page, site, game }) => {
  const drawsIn = (frames) => page.evaluate((count) => probe.rush(count, 100), frames);
  await openProbed(page, `${site}?quality=low#/dodgeball`);
  await page.evaluate(() => (probe.isDrawingEmpty = true));
  await page.keyboard.press('Enter');
  await drawsIn(5);
  await page.keyboard.press('Escape');
  expect(await game.screen()).toBe('paused');
  await expect.poll(() => drawsIn(15)).toBe(0);
  await page.setViewportSize({ width: 400, height: 200 });
  await expect.poll(() => drawsIn(1)).toBeGreaterThan(0);
  await expect.poll(() => drawsIn(15)).toBe(0);
  await page.keyboard.press('Escape');
  expect(await drawsIn(1)).toBeGreaterThan(0);
});
