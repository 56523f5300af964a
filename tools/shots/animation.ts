// The README's animation: the flight into the hall, and then moments of the showcase.
import type { Browser } from '@playwright/test';
import sharp from 'sharp';

/** Each is filmed for `seconds`, from `after` seconds into its link. */
const CLIPS = [
  { link: '#/', after: 0, seconds: 4.5 },
  { link: '#/showcase', after: 2.2, seconds: 13 },
  { link: '#/showcase?games=chomp', after: 8, seconds: 2.5 },
  { link: '#/showcase?games=invaders', after: 13.5, seconds: 3 },
];
const FRAMES_PER_SECOND = 10;
/** The menus are laid out for a laptop, and the picture has fewer pixels. */
const WINDOW = { viewport: { width: 1120, height: 630 }, deviceScaleFactor: 4 / 7 };

export async function shootAnimation(
  browser: Browser,
  site: string,
  path: string,
  style: string,
): Promise<void> {
  const frames: Buffer[] = [];
  for (const { link, after, seconds } of CLIPS) {
    const page = await browser.newPage(WINDOW);
    await page.goto(`${site}?manual&quality=high${link}`);
    await page.evaluate((time) => window.arcade.advance(time), after);
    for (let frame = 0; frame < seconds * FRAMES_PER_SECOND; frame++) {
      await page.evaluate(async (time) => {
        await window.arcade.advance(time);
        window.arcade.draw();
      }, 1 / FRAMES_PER_SECOND);
      frames.push(await page.screenshot({ style, timeout: 0 }));
    }
    await page.close();
  }
  await sharp(frames, { join: { animated: true } })
    .webp({ quality: 50, delay: frames.map(() => 1000 / FRAMES_PER_SECOND) })
    .toFile(path);
  console.log(path);
}
