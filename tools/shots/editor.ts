// The tutorial's table, built through the editor's own controls.
import type { Page } from '@playwright/test';
import { onBoard } from '../editor-board';

const GROUPS = ['Mirror', 'Ramp and return', 'Bumper nest', 'Orbit', 'Top lanes', 'Scoop'];
const POCKET = [
  [-120, 470],
  [-70, 420],
  [-20, 470],
  [-20, 470],
] as const;
/** The workers answer in real time. */
const FAN_MILLISECONDS = 1500;

export async function shootEditor(
  page: Page,
  save: (path: string) => Promise<void>,
): Promise<void> {
  const press = (name: string | RegExp): Promise<void> =>
    page.getByRole('button', { name, exact: true }).click();
  const settle = async (): Promise<void> => {
    await page.evaluate(() => window.arcade.advance(1));
    await page.waitForTimeout(FAN_MILLISECONDS);
  };
  await page.evaluate(() => location.assign('#/editor'));
  for (const group of GROUPS) await press(group);
  await press('Mirror');
  await page.keyboard.press('Escape');
  await page.mouse.move(...(await onBoard(page, 0, 690)));
  await page.mouse.down();
  await page.mouse.move(...(await onBoard(page, 60, 470)));
  await page.mouse.up();
  await settle();
  await save('docs/editor.jpg');

  await press('Undo');
  await press('Skip');
  await press('Draw wall');
  for (const [x, y] of POCKET) await page.mouse.click(...(await onBoard(page, x, y)));
  await press(/^Check/);
  await press('Heat');
  await page.getByText(/by the casual bot\.$/).waitFor({ timeout: 0 });
  await settle();
  await save('docs/editor-check.jpg');

  for (const name of ['Undo', 'Heat', 'Shots', 'Tilt', 'Table']) await press(name);
  await page.getByLabel('Name').fill('Sea Dog');
  await page.getByRole('combobox', { name: 'Theme' }).selectOption('boardwalk');
  for (const name of ['Rules', 'Add mission']) await press(name);
  await page.locator('.tabs .sound').waitFor({ timeout: 0 });
  await page.locator('.surface').press('Escape');
  await settle();
  await save('docs/editor-rules.jpg');
}
