// Draws a scene frame by frame, in a page that has the build open with `?manual`.
import type { Page } from '@playwright/test';
import type { Clip } from './measure';
import type { PageScene } from './page-scenes';
import { findStart, type GameScene, type Scene } from './scenes';

/** Long enough for the camera to arrive and the bot to launch. */
const TITLE_SETTLING_SECONDS = 6;

/** Longer than a lap of the showcase. */
const LONGEST_WAIT_SECONDS = 300;

/** The showcase goes on from its last scene. Any other page is loaded afresh, as a newcomer has it. */
async function goToPage(page: Page, { name, link, caption, after }: PageScene): Promise<void> {
  if (!caption || new URL(page.url()).hash !== link) {
    await page.evaluate((hash) => history.replaceState(null, '', hash), link);
    await page.reload();
  }
  const isFound = await page.evaluate(
    async ([words, seconds, longest]) => {
      await window.arcade.ready;
      for (let waited = 0; !document.body.textContent.includes(words); waited += 1 / 16) {
        if (waited > longest) return false;
        await window.arcade.advance(1 / 16);
      }
      await window.arcade.advance(seconds);
      return true;
    },
    [caption ?? '', after, LONGEST_WAIT_SECONDS] as const,
  );
  if (!isFound) throw new Error(`"${name}" waits for the caption "${caption}", which never came.`);
}

async function goToGame(page: Page, scene: GameScene): Promise<void> {
  const { game, play } = scene;
  if (!play) {
    return page.evaluate(
      async ([id, seconds]) => {
        location.hash = `#/${id}`;
        await window.arcade.ready;
        await window.arcade.advance(seconds);
      },
      [game, TITLE_SETTLING_SECONDS] as const,
    );
  }
  const start = await findStart(scene, play);
  const hash = await page.evaluate(
    async ([id, options, seconds]) => {
      await window.arcade.play(id, options);
      await window.arcade.advance(seconds);
      return window.arcade.status().run?.hash;
    },
    [
      game,
      { mode: play.mode, stage: play.stage, bot: play.bot, seed: start.seed },
      start.seconds,
    ] as const,
  );
  if (hash !== start.hash)
    throw new Error(`The build plays "${scene.name}" differently from the source. Build it again.`);
}

/** Runs in the page. The canvas is read in the task that draws it, before the browser clears it. */
async function takeFrame(
  seconds: number,
): Promise<{ width: number; height: number; bytes: Uint8Array }> {
  await window.arcade.advance(seconds);
  window.arcade.draw();
  const canvas = document.querySelector('#picture') as HTMLCanvasElement;
  const context = canvas.getContext('webgl2') as WebGL2RenderingContext;
  const { width, height } = canvas;
  const bytes = new Uint8Array(4 * width * height);
  context.readPixels(0, 0, width, height, context.RGBA, context.UNSIGNED_BYTE, bytes);
  return { width, height, bytes };
}

export async function captureScene(
  page: Page,
  scene: Scene,
  framesPerSecond: number,
): Promise<Clip> {
  await ('link' in scene ? goToPage(page, scene) : goToGame(page, scene));
  const press = 'link' in scene && scene.press;
  // Whatever eases from frame to frame jumps in the first one after the wait, so that is not kept.
  const { width, height } = await page.evaluate(takeFrame, 0);
  const frames: Uint8Array[] = [];
  while (frames.length < scene.seconds * framesPerSecond) {
    if (press && frames.length % Math.round(press.every * framesPerSecond) === 0)
      await page.keyboard.press(press.key);
    frames.push((await page.evaluate(takeFrame, 1 / framesPerSecond)).bytes);
  }
  if (Buffer.compare(frames[0]!, frames.at(-1)!) === 0)
    throw new Error(`Nothing moves in "${scene.name}", so it cannot have been drawn.`);
  return { width, height, framesPerSecond, frames };
}
