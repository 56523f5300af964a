// One sheet with a match in each of Dodgeball's venues, over that venue's champion.
import type { Page } from '@playwright/test';

/** By the match's id: how long it has been played for. */
const SECONDS = {
  'rain-makers': 6,
  'night-shift': 6,
  'ground-crew': 6,
  'head-prefects': 6,
  'midnight-revue': 6,
  'zero-royals': 6,
};
const TILE = { width: 640, height: 360 };
const COLUMNS = 3;

/** Returns a JPEG's data address. */
export function shootTournament(page: Page): Promise<string> {
  return page.evaluate(
    async ([matches, { width, height }, columns]) => {
      const sheet = document.createElement('canvas');
      [sheet.width, sheet.height] = [columns * width, (matches.length / columns) * height];
      for (const [index, [stage, seconds]] of matches.entries()) {
        await window.arcade.play('dodgeball', {
          mode: 'tournament',
          stage,
          seed: 3,
          bot: 'casual',
        });
        // Poses ease from frame to frame, so a few lead up to the picture.
        for (const step of [seconds - 0.3, 0.1, 0.1, 0.1]) {
          await window.arcade.advance(step);
          window.arcade.draw();
        }
        if (window.arcade.status().run?.outcome) throw new Error(`${stage} ended too soon.`);
        const picture = document.querySelector('#picture') as HTMLCanvasElement;
        const corner = [(index % columns) * width, Math.floor(index / columns) * height] as const;
        sheet.getContext('2d')?.drawImage(picture, ...corner, width, height);
      }
      return sheet.toDataURL('image/jpeg', 0.85);
    },
    [Object.entries(SECONDS), TILE, COLUMNS] as const,
  );
}
