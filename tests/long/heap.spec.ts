// What long play leaves behind. PLAY_MINUTES=60 and SHOWCASE_MINUTES=60 each run for a whole hour.
import { resourcesOf, installProbe, openProbed } from '../../tools/bench/probe';
import { expect, test, WITH_PIXELS } from '../browser/fixtures';
import { restInHall, tourGames } from '../browser/tour';

const PLAY_MINUTES = Number(process.env.PLAY_MINUTES ?? 1);
const SHOWCASE_MINUTES = Number(process.env.SHOWCASE_MINUTES ?? 5);

test.use({ viewport: { width: 320, height: 200 } });

test('play and 50 switches keep within the draw calls, and leave nothing behind', async ({
  page,
  site,
}) => {
  test.setTimeout(120_000 + PLAY_MINUTES * 60_000);
  await openProbed(page, `${site}?quality=high#/`);
  await restInHall(page);
  // A mesh goes to the GPU when it first shows, and some are rare. So the same runs are skimmed first,
  // at two frames a second and for a little longer.
  await tourGames(page, 50, PLAY_MINUTES * 60 * 1.1 + 50, 0.4);
  const first = await resourcesOf(page);
  await tourGames(page, 50, PLAY_MINUTES * 60);
  const last = await resourcesOf(page);
  if (process.env.PLAY_MINUTES) console.log(first, last);
  expect(last.counts).toEqual(first.counts);
  expect(first.audioNodes).toBeGreaterThan(0);
  await expect
    .poll(async () => (await resourcesOf(page)).audioNodes)
    .toBeLessThanOrEqual(first.audioNodes);
  expect(last.megabytes).toBeLessThan(first.megabytes * 1.3);
});

test(
  'after its first lap the showcase makes nothing new, and its heap stays level',
  WITH_PIXELS,
  async ({ page, game }) => {
    test.setTimeout((SHOWCASE_MINUTES + 3) * 60_000);
    // It ends as a lap begins, so that the same scene is up each time.
    const tour = (seconds) =>
      page.evaluate(async (least) => {
        const isAtStart = () => document.body.textContent.includes('Anywhere else');
        for (let done = 0; done < least || !isAtStart(); done++) {
          await arcade.advance(1);
          arcade.draw();
        }
      }, seconds);
    await installProbe(page);
    // It takes its first game from a run that the lab is showing.
    await game.open('#/pinball');
    await page.keyboard.press('Enter');
    await page.keyboard.press('KeyT');
    await expect(page.locator('.graph')).toBeAttached();
    await page.evaluate(() => (location.hash = '#/showcase'));
    await tour(60);
    const first = await resourcesOf(page);
    await tour(SHOWCASE_MINUTES * 60 - 240);
    const last = await resourcesOf(page);
    if (process.env.SHOWCASE_MINUTES) console.log(first, last);
    expect([await game.screen(), last.counts]).toEqual(['showcase', first.counts]);
    expect(last.megabytes).toBeLessThan(first.megabytes * 1.15);
  },
);
