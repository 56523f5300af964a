import { onBoard } from '../../tools/editor-board';
import { fingersOn } from './devices';
import { arrive, button, keptTables, lastPart } from './editing';
import { expect, test, WITH_PIXELS } from './fixtures';
import { drawNoPixels } from './page-scripts';
import { openSubmenu } from './submenu';

test.use({ viewport: { width: 1000, height: 620 } });

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

/** Plunges and flips blindly. The seed is the link's. */
async function hashOfPlay(page) {
  await page.keyboard.press('Enter');
  await page.evaluate(async () => {
    for (let beat = 0; beat < 30; beat++) {
      arcade.input(beat % 2 ? [] : ['plunge', 'left', 'right']);
      await arcade.advance(beat % 2 ? 0.7 : 0.3);
    }
  });
  const { score, hash } = await page.evaluate(() => arcade.status().run);
  expect(score).toBeGreaterThan(0);
  return hash;
}

test('by mouse: build, trap the ball, mend it, add a mission, play, and send it to a fresh profile', async ({
  page,
  game,
  browser,
}) => {
  await game.open('#/pinball');
  await openSubmenu(page);
  await page.getByRole('link', { name: 'Editor' }).click();
  await arrive(page);
  expect(await game.screen()).toBe('editor');
  await expect(page.locator('.guide-step')).toContainText('1 of 5');
  await button(page, 'Ramp and return').click();
  const { x, y, width } = await button(page, 'Bumper').boundingBox();
  // A key ends a drag, which then adds nothing.
  await page.mouse.move(x + width / 2, y + 10);
  await page.mouse.down();
  await page.mouse.move(...(await onBoard(page, 0, 600)));
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await lastPart(page)).toMatchObject({ kind: 'ramp' });
  await drag(page, [x + width / 2, y + 10], await onBoard(page, 0, 720));
  expect(await lastPart(page)).toMatchObject({ kind: 'bumper', x: 0 });

  await button(page, 'Draw wall').click();
  for (const place of [
    [-130, 560],
    [-70, 500],
  ])
    await page.mouse.click(...(await onBoard(page, ...place)));
  await page.mouse.dblclick(...(await onBoard(page, -10, 560)));
  const pin = page.locator('.pin').first();
  await pin.waitFor();
  await button(page, 'Check 1').click();
  await expect(page.locator('.faults')).toContainText('A ball stops for good here, on Wall 5.');
  const [pocketX, pocketY] = await onBoard(page, -70, 520);
  const tip = await pin.boundingBox();
  expect(Math.hypot(tip.x - pocketX, tip.y + tip.height - pocketY)).toBeLessThan(8);
  await drag(page, await onBoard(page, -72, 500), await onBoard(page, -70, 610));
  await expect(page.locator('.check-verdict')).toHaveText('No faults. The table is sound.', {
    timeout: 90_000,
  });
  await expect(page.locator('.figures')).toContainText(/Median ball\d+ s/);

  await button(page, 'Rules').click();
  await button(page, 'Add mission').click();
  await page.getByRole('group', { name: 'Mission 1' }).getByLabel('Name').fill('<b>Moon</b> run');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: '<b>Moon</b> run' })).toContainText('right ramp');
  await expect(page.getByRole('region', { name: 'Rules card' })).toContainText(
    'The right ramp starts one',
  );

  await button(page, 'Zoom in').click();
  await page.locator('summary', { hasText: 'Groups' }).click();
  const panel = () => page.locator('.side').evaluate((side) => [side.innerText, side.scrollTop]);
  const place = await panel();
  await page.keyboard.press('b');
  await arrive(page);
  await expect(page.locator('.objective')).toContainText('mission');
  expect(await page.evaluate(() => localStorage['afterglow-arcade'])).toContain('{"editor":');
  await page.keyboard.press('t');
  await page.getByRole('textbox', { name: 'Gravity' }).fill('2');
  await page.keyboard.press('Enter');
  await page.keyboard.press('b');
  expect(await panel()).toEqual(place);
  await button(page, 'Keep that tuning').click();
  const [table] = await keptTables(page);
  expect(table.tuning).toEqual({ gravity: 2 });

  await button(page, 'Share').click();
  const link = `${await page.getByRole('textbox', { name: 'Link' }).inputValue()}&seed=7`.replace(
    '#',
    '?manual&quality=medium#',
  );
  const friend = await browser.newPage({ serviceWorkers: 'block' });
  await friend.addInitScript(drawNoPixels);
  const hashes = [];
  for (const each of [page, friend]) {
    await each.goto(link);
    await arrive(each);
    await openSubmenu(each);
    await expect(
      each.getByRole('link', { name: each === page ? 'Edit' : 'Remix', exact: true }),
    ).toBeVisible();
    await each.keyboard.press('Escape');
    hashes.push(await hashOfPlay(each));
  }
  await game.play({ stage: table, mode: 'three-ball', seed: 7 });
  expect([hashes[1], await hashOfPlay(page)]).toEqual([hashes[0], hashes[0]]);

  // The friend's recording and remix need nothing but their links.
  const watched = await friend.evaluate(() => arcade.share());
  await friend.goto(watched.replace('#', '?manual&quality=medium#'));
  await arrive(friend);
  await expect(friend.locator('.badge.checked')).toBeVisible();
  await friend.goto(link);
  await openSubmenu(friend);
  await friend.getByRole('link', { name: 'Remix' }).click();
  await button(friend, 'Save').click();
  expect(await keptTables(friend)).toEqual([table]);
  await friend.close();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

  test(
    'a finger moves a part, whose picture is there in the next frame, and two fingers zoom',
    WITH_PIXELS,
    async ({ page, game }) => {
      await game.open('#/editor');
      const fingers = await fingersOn(page);
      const colourAt = async (x, y) =>
        page.evaluate(
          ([left, top]) => {
            arcade.draw();
            const picture = document.querySelector('#picture');
            const box = picture.getBoundingClientRect();
            const scale = picture.width / box.width;
            const context = new OffscreenCanvas(1, 1).getContext('2d');
            context.drawImage(
              picture,
              (left - box.x) * scale,
              (top - box.y) * scale,
              2,
              2,
              0,
              0,
              1,
              1,
            );
            return [...context.getImageData(0, 0, 1, 1).data];
          },
          await onBoard(page, x, y),
        );
      // The right bumper's cap is pink, and the playfield is blue.
      const isPink = async (x, y) => (await colourAt(x + 13, y))[0] > 150;
      expect([await isPink(85, 860), await isPink(85, 640)]).toEqual([true, false]);
      await fingers.land(0, ...(await onBoard(page, 85, 860)));
      await fingers.move(0, ...(await onBoard(page, 85, 640)));
      expect(await isPink(85, 640)).toBe(true);
      await fingers.lift(0);
      expect(await lastPart(page)).toEqual({ kind: 'bumper', x: 85, y: 640 });
      await fingers.tap(0, button(page, 'Duplicate'));
      await expect(page.locator('.shading')).toBeAttached();
      expect(await isPink(115, 610)).toBe(true);

      const [x, y] = await onBoard(page, 0, 500);
      await fingers.land(0, x - 20, y);
      await fingers.land(1, x + 20, y);
      await fingers.move(1, x + 100, y);
      for (const id of [0, 1]) await fingers.lift(id);
      expect(await isPink(115, 610)).toBe(false);
      expect(await lastPart(page)).toEqual({ kind: 'bumper', x: 115, y: 610 });
    },
  );
});
