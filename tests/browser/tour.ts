// Goes through the hall and the games in a page that has the probe, and checks their budgets.
import { CATALOGUE } from '../../src/games/catalogue';
import { tourMemory } from '../../tools/bench/memory';
import { hardestMode } from '../../tools/bench/moments';
import { expect } from './fixtures';

const GAMES = CATALOGUE.map((game) => ({ id: game.id, mode: hardestMode(game) }));

export async function restInHall(page) {
  const draws = await page.evaluate(async () => {
    location.hash = '#/';
    await arcade.advance(5);
    return probe.rush(10);
  });
  expect(draws).toBeGreaterThan(50);
  expect(draws).toBeLessThanOrEqual(180);
}

/**
 * Frames are 0.1 s of play each, and `skip` more seconds pass undrawn after each. Sounds end by the real
 * clock, so there is a breath between frames.
 */
export async function tourGames(page, switches, seconds, skip = 0) {
  for (let lap = 0; lap < switches; lap++) {
    await page.keyboard.press('Shift');
    const draws = await page.evaluate(
      async ([{ id, mode }, seed, frames, undrawn]) => {
        let [most, runs] = [0, 0];
        for (let frame = 0; frame < frames; frame++) {
          if (frame === 0 || arcade.status().screen === 'over')
            await arcade.play(id, { mode, seed: seed + 1000 * runs++, bot: 'casual' });
          most = Math.max(most, probe.rush(1, 100));
          if (undrawn) await arcade.advance(undrawn);
          await new Promise((resolve) => setTimeout(resolve, 25));
        }
        return most;
      },
      [GAMES[lap % GAMES.length], lap, Math.ceil(seconds / switches / (0.1 + skip)), skip],
    );
    expect(draws).toBeGreaterThan(10);
    expect(draws).toBeLessThanOrEqual(90);
  }
  await restInHall(page);
}

/** At first, and after each of `games`. The page must be a `PHONE`. */
export async function checkHallMemory(page, site, games) {
  const rows = await tourMemory(page, site, games);
  for (const { place, GPU, canvases } of rows.filter((row) => row.place.startsWith('hall'))) {
    expect(GPU, place).toBeGreaterThan(80);
    expect(GPU, place).toBeLessThanOrEqual(160);
    expect(canvases, place).toBeLessThanOrEqual(100);
  }
}
