import { readFileSync } from 'node:fs';
import { CATALOGUE } from '../../src/games/catalogue';
import { fingersOn } from './devices';
import { expect, test } from './fixtures';

test.use({ viewport: { width: 1280, height: 720 } });

const locate = (page, x, y) => page.evaluate((at) => arcade.locate(...at), [x, y]);

async function centreOf(locator) {
  const { x, y, width, height } = await locator.locator('.reach').boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function openLab(page, game) {
  await page.keyboard.press('KeyT');
  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible();
  await game.draw();
}

/** It lets go from rest. */
async function drag(page, handle, to) {
  const from = await centreOf(handle);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.waitForTimeout(120);
  await page.mouse.up();
}

test('the lesson: drop a ball, change the elasticity, drop it again, read both heights and export', async ({
  page,
  game,
}) => {
  const play = async (seconds) => {
    await game.advance(seconds);
    await game.draw();
  };
  await game.open('#/pinball?stage=sandbox');
  await page.keyboard.press('Enter');
  await play(4);
  await openLab(page, game);
  const floor = (await game.ball()).y;

  await drag(page, page.getByLabel('Move ball-1'), await locate(page, 0.2, floor + 0.3));
  expect(await game.screen()).toBe('playing');
  const height = (await game.ball()).y - floor;
  expect(height).toBeCloseTo(0.3, 2);
  await play(3);
  const figures = (...values) => values.map((value) => value.toFixed(3));
  const [from, low, high] = figures(height, height * 0.55 ** 2, height * 0.8 ** 2);
  const graph = page.getByRole('img', { name: 'Height in m, against time' });
  await expect(graph).toContainText(from + low);
  await expect(graph).toContainText('Since the grab (s)');

  await page.getByRole('textbox', { name: 'Elasticity' }).fill('0.8');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Again' }).click();
  await play(3);
  await expect(graph).toContainText(from + high);
  await expect(graph.locator('.usual polyline')).toHaveCount(1);
  const rows = page.getByRole('table', { name: 'Rebounds (m)' }).locator('tbody tr');
  await expect(rows).toHaveText([
    new RegExp(`0.55${from}${low}0.30[23]`),
    `0.80${from}${high}0.640`,
  ]);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'CSV', exact: true }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('pinball-ball-1.csv');
  const text = readFileSync(await download.path(), 'utf8');
  expect(text).toBe(await page.evaluate(() => arcade.measurements('ball-1')));
  const [names, ...lines] = text.split('\n').map((line) => line.split(','));
  expect(names.slice(0, 5)).toEqual(['seconds', 'x', 'y', 'vx', 'vy']);
  const ticks = lines.map((line) =>
    Object.fromEntries(names.map((name, at) => [name, Number(line[at])])),
  );
  const drops = ticks.filter(({ placed }) => placed);
  expect(drops.map(({ elasticity }) => elasticity)).toEqual([0.55, 0.8]);
  for (const { seconds, elasticity } of drops) {
    const after = ticks.filter((tick) => tick.seconds > seconds && tick.seconds < seconds + 3);
    const rebound = after.slice(after.findIndex(({ bounce }) => bounce));
    const peak = Math.max(...rebound.map((tick) => tick.height));
    expect(peak / height / elasticity ** 2).toBeCloseTo(1, 2);
  }
});

test('bodies are thrown by mouse and keys, and by a program in every game', async ({
  page,
  game,
}) => {
  const { keyboard } = page;
  await game.open();
  await keyboard.press('Enter');
  await game.advance(1);
  await openLab(page, game);

  await test.step('choosing a ball leaves the run ranked, and the keys then move and aim it', async () => {
    await keyboard.press('KeyG');
    await expect(page.getByLabel('Move ball-1')).toBeFocused();
    expect(await game.status()).toMatchObject({ screen: 'paused', run: { ranked: true } });
    await keyboard.press('ArrowUp');
    await keyboard.press('KeyG');
    await expect(page.getByLabel('Aim ball-1')).toBeFocused();
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp']) await keyboard.press(key);
    const { y, vy } = await game.ball();
    expect([y, vy].map((value) => value.toFixed(3))).toEqual(['0.140', '0.150']);
    await expect(page.getByText('Grabbed · unranked')).toBeVisible();
    await keyboard.press('Escape');
    expect(await game.screen()).toBe('paused');
  });

  await test.step('a ball does not follow the mouse into a solid, and its arrow bends the prediction', async () => {
    await page.getByRole('button', { name: 'Add ball' }).click();
    await drag(page, page.getByLabel('Move ball-2'), await locate(page, 0.285, 0.3));
    await game.draw();
    await expect(page.getByRole('list', { name: 'Prediction' })).toContainText('Drain in 0.6');
    await drag(page, page.getByLabel('Aim ball-2'), await locate(page, 0.285, 0.5));
    await game.draw();
    await expect(page.getByRole('list', { name: 'Prediction' })).not.toContainText('Drain in 0.6');
    const { bodies } = await game.run();
    expect(bodies[1].vy).toBeGreaterThan(0.5);
    const { x, y } = bodies.find(({ id }) => id === 'left');
    const [from, to] = [await centreOf(page.getByLabel('Move ball-2')), await locate(page, x, y)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await expect(page.getByText('"ball-2" would be inside something solid.')).toBeVisible();
    await page.mouse.up();
    expect((await game.run()).bodies).toEqual(bodies);
  });

  for (const { id } of CATALOGUE) {
    await game.play({ seed: 1 }, id);
    const result = await page.evaluate(async () => {
      const run = () => arcade.status().run;
      arcade.input(run().game === 'spinner' ? ['fire'] : []);
      await arcade.advance(0.1);
      const body = run().bodies.find(({ kind }) => ['ball', 'shot', 'player'].includes(kind));
      const [y, vx] = [body.kind === 'player' ? body.y : 1.02 * body.y, 10 * body.radius];
      const before = run().hash;
      arcade.place(body.id, { x: body.x * 0.999, y: body.kind === 'shot' ? 15 : y, vx, vy: 0 });
      await arcade.advance(0.5);
      const after = run().hash;
      const sought = [0.1, 0.6].map((seconds) => (arcade.seek(seconds), run().hash));
      return {
        sought,
        live: [before, after],
        vx,
        row: arcade.measurements(body.id).match(/^0\.1,.*/m)[0],
      };
    });
    expect(result.sought, id).toEqual(result.live);
    expect(Number(result.row.split(',')[3]), id).toBe(result.vx);
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a finger lifts the ball, and works no flipper', async ({ page, game }) => {
    await game.open('#/pinball?stage=sandbox');
    await page.keyboard.press('Enter');
    await game.advance(4);
    await openLab(page, game);
    const fingers = await fingersOn(page);
    const [from, to] = [
      await centreOf(page.getByLabel('Move ball-1')),
      await locate(page, 0.2, 0.8),
    ];
    await fingers.land(1, from.x, from.y);
    await fingers.move(1, to.x, to.y);
    await page.waitForTimeout(120);
    await fingers.lift(1);
    await expect.poll(game.screen).toBe('playing');
    await game.advance(0.5);
    const { x, y } = await game.ball();
    expect(Math.hypot(x - 0.2, y - (0.8 - (1.4 * 0.5 ** 2) / 2))).toBeLessThan(0.01);
    await page.getByRole('button', { name: 'Grab and measure' }).tap();
    await expect(page.getByRole('img', { name: 'Height in m, against time' })).toBeVisible();
  });
});
