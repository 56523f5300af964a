// For the scripts and tests that work the editor from outside.
import type { Page } from '@playwright/test';
import { BoardCamera } from '../src/games/pinball/editor/board/camera';

/** Where a place on the table shows in the window, while the editor shows the whole table from above. */
export async function onBoard(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = await page.locator('.editor .surface').boundingBox();
  if (!box) throw new Error('The editor is not open.');
  const camera = new BoardCamera();
  camera.size.value = box;
  const seen = camera.toBoard({ x, y });
  return [box.x + seen.x, box.y + seen.y];
}
