// One sheet with a wave of each of Star Invaders' worlds, over that world's boss.
import type { Page } from '@playwright/test';

/** Each is taken `seconds` after the sky first has so many `aliens`, or has a boss. */
const TILES = [
  ...['breakwater', 'mass-driver', 'crosswind'].map((stage) => ({ stage, aliens: 13, seconds: 1 })),
  ...['tidebreaker', 'orrery', 'stormcrown'].map((stage) => ({
    stage,
    aliens: Infinity,
    seconds: 6.4,
  })),
];
const SHEET = { columns: 3, width: 640, height: 360, quality: 0.85 };

/** Returns a JPEG's data address. */
export function shootCampaign(page: Page): Promise<string> {
  return page.evaluate(
    async ([tiles, { columns, width, height, quality }]) => {
      const { arcade } = window;
      const size = { width: columns * width, height: Math.ceil(tiles.length / columns) * height };
      const sheet = Object.assign(document.createElement('canvas'), size);
      for (const [index, tile] of tiles.entries()) {
        await arcade.play('invaders', { stage: tile.stage, seed: 3, bot: 'casual' });
        for (;;) {
          const { run } = arcade.status();
          if (!run || run.outcome) throw new Error(`${tile.stage} ended before its picture.`);
          const aliens = run.bodies.filter(({ kind }) => kind === 'alien');
          if (run.facts.bossPhase || aliens.length >= tile.aliens) break;
          await arcade.advance(0.25);
        }
        // Debris comes from the frame before.
        for (const seconds of [tile.seconds - 0.3, 0.3]) {
          await arcade.advance(seconds);
          arcade.draw();
        }
        const canvas = document.querySelector('canvas') as HTMLCanvasElement;
        const [left, top] = [(index % columns) * width, Math.floor(index / columns) * height];
        sheet.getContext('2d')?.drawImage(canvas, left, top, width, height);
      }
      return sheet.toDataURL('image/jpeg', quality);
    },
    [TILES, SHEET] as const,
  );
}
