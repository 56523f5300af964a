// tests/long/clips.spec.ts looks at a clip's pixels, and tries its other formats.
import { fingersOn, gamepadsOn } from './devices';
import { downloadFrom, filmShortRun, peaksOf, readClip, saveClip } from './film';
import { expect, test } from './fixtures';

test.use({ hasTouch: true });

test('every device moves the camera, a photo fits the GPU, and the run waits as it was', async ({
  page,
  game,
}) => {
  const plugIn = await gamepadsOn(page);
  await page.addInitScript(() => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_RENDERBUFFER_SIZE ? 2048 : getParameter.call(this, name);
    };
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (window.shared = files[0].type);
  });
  await game.open('#/dodgeball');
  await page.keyboard.press('Enter');
  await game.advance(2);
  await page.keyboard.press('Escape');
  await game.advance(1);
  const seen = () =>
    page.evaluate(() => (arcade.draw(), Object.values(arcade.locate(2, 3)).map(Math.round)));
  const [paused, start] = [await game.status(), await seen()];
  await page.getByRole('button', { name: 'Photo' }).click();
  await expect.poll(game.status).toEqual({ ...paused, screen: 'photo' });
  await expect(page.locator('.hud')).toHaveCount(0);
  expect(await seen()).toEqual(start);

  const [fingers, pad] = [await fingersOn(page), await plugIn(0)];
  const moves = {
    async mouse() {
      await page.mouse.move(300, 200);
      await page.mouse.down();
      await page.mouse.move(360, 180);
      await page.mouse.up();
    },
    wheel: () => page.mouse.wheel(0, -200),
    async keys() {
      await page.keyboard.press('ArrowLeft');
      await game.advance(0.05);
    },
    async pinch() {
      await fingers.land(1, 300, 200);
      await fingers.land(2, 400, 200);
      await fingers.move(2, 460, 200);
      for (const id of [1, 2]) await fingers.lift(id);
    },
    async stick() {
      await pad.tilt(1, 0);
      await game.advance(0.2);
      await pad.tilt(0, 0);
      await game.advance(0.1);
    },
  };
  await moves.stick();
  await expect(page.getByRole('button', { name: 'Take photo' })).toBeFocused();
  for (const [name, move] of Object.entries(moves)) {
    await page.keyboard.press('r');
    expect(await seen()).toEqual(start);
    await move();
    await expect.poll(seen, name).not.toEqual(start);
  }

  await page.getByLabel('Shape').selectOption('upright');
  await page.getByRole('button', { name: 'Take photo' }).click();
  await expect(page.getByRole('status')).toContainText(/1080 × 1920.*refused a larger one/);
  await page.getByRole('button', { name: 'Share' }).click();
  expect(await page.evaluate(() => shared)).toBe('image/png');
  await page.getByLabel('Shape').selectOption('wide');
  await page.getByRole('button', { name: 'Take photo' }).click();
  const { name, bytes } = await downloadFrom(page, () => page.getByText('Download').click());
  expect(name).toMatch(/^afterglow-dodgeball-.*\.png$/);
  expect([bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([1920, 1080]);

  await pad.press('B');
  expect(await game.status()).toEqual(paused);
  expect(paused.run.ranked).toBe(true);
  await expect.poll(seen).toEqual(start);
});

test('a clip can be cancelled, and is saved with its sound while muted', async ({ page, game }) => {
  await game.open('#/dodgeball');
  await page.keyboard.press('m');
  await filmShortRun(page, game);
  const { screen, run } = await game.status();
  expect(screen).toBe('clip');
  await page.getByLabel('Size').selectOption('small');
  await page.getByLabel('Shape').selectOption('upright');
  await page.evaluate(async () => {
    document.querySelector('.film .menu button').click();
    await Promise.resolve();
    dispatchEvent(new KeyboardEvent('keydown', { code: 'Escape' }));
  });
  await expect(page.getByRole('status')).toHaveText('Cancelled.');

  const { bytes } = await saveClip(page);
  const clip = await readClip(bytes);
  const seconds = Math.ceil(4 * run.seconds) / 4 + 1.25;
  expect(clip).toMatchObject({ size: [360, 640], frames: 60 * seconds });
  expect(clip.rate).toBeCloseTo(60, 1);
  expect(Math.abs(clip.soundSeconds - seconds)).toBeLessThan(0.1);
  const peaks = await peaksOf(page, bytes);
  // The loudest sound is the hit that ends the run.
  expect(Math.max(...peaks)).toBeGreaterThan(0.2);
  expect(Math.abs(peaks.indexOf(Math.max(...peaks)) / 10 - run.seconds)).toBeLessThan(0.2);

  await page.getByRole('button', { name: 'Back' }).click();
  expect(await game.status()).toEqual({ screen: 'over', run });
});
