// One sheet with each of Rush's boards, once its train has grown and the hero is in plain view.
import type { Page } from '@playwright/test';

const TRAIN = 12;
const SHEET = { columns: 3, width: 640, height: 360, quality: 0.85 };

/** Returns a JPEG's data address. */
export function shootRush(page: Page): Promise<string> {
  return page.evaluate(
    async ([train, { columns, width, height, quality }]) => {
      const { arcade } = window;
      const ids = (await arcade.games()).find(({ id }) => id === 'chomp')?.stages.rush ?? [];
      const size = { width: columns * width, height: Math.ceil(ids.length / columns) * height };
      const sheet = Object.assign(document.createElement('canvas'), size);
      for (const [index, stage] of ids.entries()) {
        await arcade.play('chomp', { mode: 'rush', stage, seed: 3, bot: 'expert' });
        for (;;) {
          const { run } = arcade.status();
          if (!run || run.outcome) throw new Error(`${stage} ended before its picture.`);
          const { x = 0, y = 0, vy = 0 } = run.bodies.find(({ id }) => id === 'player') ?? {};
          const showsFace = vy <= 0 && Math.abs(x - 12) < 7 && Math.abs(y - 8) < 4.5;
          if ((run.facts.train ?? 0) >= train && !run.facts.power && showsFace) break;
          await arcade.advance(0.1);
        }
        arcade.draw();
        const canvas = document.querySelector('canvas') as HTMLCanvasElement;
        const [left, top] = [(index % columns) * width, Math.floor(index / columns) * height];
        sheet.getContext('2d')?.drawImage(canvas, left, top, width, height);
      }
      return sheet.toDataURL('image/jpeg', quality);
    },
    [TRAIN, SHEET] as const,
  );
}
