// One sheet with every puzzle's tank, as the game draws it at the start.
import type { Page } from '@playwright/test';

const SHEET = { columns: 8, tile: 240, quality: 0.85 };

/** Returns a JPEG's data address. */
export function shootPuzzles(page: Page): Promise<string> {
  return page.evaluate(async ({ columns, tile, quality }) => {
    const { arcade } = window;
    const ids = (await arcade.games()).find(({ id }) => id === 'spinner')?.stages.puzzle ?? [];
    const size = { width: columns * tile, height: Math.ceil(ids.length / columns) * tile };
    const sheet = Object.assign(document.createElement('canvas'), size);
    for (const [index, stage] of ids.entries()) {
      await arcade.play('spinner', { stage });
      // Bell has then swung down.
      await arcade.advance(1.4);
      arcade.draw();
      const canvas = document.querySelector('canvas') as HTMLCanvasElement;
      const [from, to] = [arcade.locate(0, 17), arcade.locate(17, 0)];
      const side = to.x - from.x;
      // The frame, with the puzzle's name on it.
      const margin = 0.075 * side;
      const shown = [
        from.x - margin,
        from.y - margin,
        side + 2 * margin,
        side + 2 * margin,
      ] as const;
      const [left, top] = [(index % columns) * tile, Math.floor(index / columns) * tile];
      sheet.getContext('2d')?.drawImage(canvas, ...shown, left, top, tile, tile);
    }
    return sheet.toDataURL('image/jpeg', quality);
  }, SHEET);
}
