import { readFileSync } from 'node:fs';
import { pinball } from '../../src/games/pinball';
import { quantile } from '../../src/sim/quantile';
import { defaultTuning } from '../../src/sim/knobs';
import { playTrial } from '../../src/sim/trial';
import { expect, test, WITH_PIXELS } from './fixtures';
import { openSubmenu } from './submenu';

const rules = await pinball.loadRules();
const sample = readFileSync('tests/save/preset-version-1.json', 'utf8');

test.use({
  viewport: { width: 1000, height: 640 },
  permissions: ['clipboard-read', 'clipboard-write'],
});

const rowOf = (page, label) => page.locator('.lil-controller', { hasText: label });
const buttonOf = (page, name) => page.getByRole('button', { name, exact: true });
const openFolder = (page, name) => page.locator('.lil-title', { hasText: name }).click();
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Draws a frame, and returns the places in it that have the predicted line's colour. */
function limePixels(page) {
  return page.evaluate(() => {
    arcade.draw();
    const canvas = document.querySelector('#picture');
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    const isLime = (at) =>
      [199, 255, 77].every((part, index) => Math.abs(data[4 * at + index] - part) < 25);
    return Array.from({ length: data.length / 4 }, (_, at) => at).filter(isLime);
  });
}

test(
  'pause before the drain, drag gravity, watch the path bend, and play on',
  WITH_PIXELS,
  async ({ page, game }) => {
    const { keyboard, mouse } = page;
    const [tuned, usual] = ['tuned', 'usual'].map((name) => page.locator(`.legend .${name}`));
    await game.open('#/pinball?seed=3');
    await keyboard.press('Enter');
    await game.plunge();
    await game.advance(600);
    const lost = await game.run();

    await keyboard.press('KeyT');
    await page.getByRole('button', { name: /^Drain at/ }).click();
    const before = await game.status();
    expect(before).toMatchObject({ screen: 'paused', run: { outcome: null } });
    expect(before.run.seconds).toBeCloseTo(lost.seconds - 1.5);
    await expect(async () => {
      const boxes = await Promise.all(
        ['#picture', '.dock', '.deck'].map((part) => page.locator(part).boundingBox()),
      );
      expect([boxes[0].width, boxes[0].height]).toEqual([boxes[1].x, boxes[2].y]);
    }).toPass();

    const withoutPath = await limePixels(page);
    await rowOf(page, 'Predict').click();
    const straight = await limePixels(page);
    expect(straight.length).toBeGreaterThan(withoutPath.length + 60);
    await expect(tuned).toContainText('Drain in 1.50 s');

    const slider = await rowOf(page, 'Gravity').locator('.lil-slider').boundingBox();
    await mouse.move(slider.x + slider.width * 0.14, slider.y + 8);
    await mouse.down();
    await mouse.move(slider.x - 5, slider.y + 8, { steps: 3 });
    const bent = await limePixels(page);
    await mouse.up();
    expect(bent.filter((at) => !straight.includes(at)).length).toBeGreaterThan(40);
    await expect(tuned).toContainText('nothing lost');
    await expect(usual).toContainText('Drain in 1.50 s');
    expect((await game.run()).hash).toBe(before.run.hash);

    await keyboard.press('Enter');
    await game.advance(2);
    await game.draw();
    expect(await game.status()).toMatchObject({
      screen: 'playing',
      run: { ranked: false, tuning: { gravity: 0.1 } },
    });
    await expect(page.getByRole('button', { name: /^Drain at/ })).toHaveCount(0);

    await test.step('the timeline scrubs with the mouse, and a step plays one tick', async () => {
      const bar = await page.getByRole('slider', { name: 'Timeline' }).boundingBox();
      await mouse.move(bar.x + bar.width * 0.5, bar.y + 15);
      await mouse.down();
      await mouse.move(bar.x - 5, bar.y + 15, { steps: 3 });
      await mouse.up();
      expect(await game.run()).toMatchObject({ seconds: 0, tuning: { gravity: 0.1 } });
      await buttonOf(page, 'On a tick').click();
      await keyboard.press('Period');
      expect(await game.status()).toMatchObject({ screen: 'paused', run: { seconds: 2 / 240 } });
    });

    await test.step('the bot plays until a key takes over', async () => {
      await rowOf(page, 'Bot plays').click();
      await keyboard.press('Enter');
      await game.advance(3);
      expect((await game.ball()).y).toBeGreaterThan(0.2);
      await keyboard.down('ArrowLeft');
      expect(await game.isRaised('left')).toBe(true);
      await keyboard.up('ArrowLeft');
      await expect(page.getByRole('checkbox', { name: 'Bot plays' })).not.toBeChecked();
    });

    await test.step('the results replay the end, and copy a challenge', async () => {
      await rowOf(page, 'Elasticity').locator('input').fill('0.3');
      await keyboard.press('Enter');
      await game.advance(900);
      const { hash } = await game.run();
      await openSubmenu(page);
      await buttonOf(page, 'Replay').click();
      await game.advance(1);
      await game.draw();
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await keyboard.press('Enter');
      expect(await game.status()).toMatchObject({ screen: 'over', run: { hash } });

      // A run that was retuned midway makes none, and the next one does.
      await openSubmenu(page, 'Share');
      await expect(page.locator('.submenu')).toContainText('Copy link');
      await page.keyboard.press('Escape');
      await buttonOf(page, 'Play again').click();
      await game.plunge();
      await game.advance(900);
      const { score } = await game.run();
      await openSubmenu(page, 'Share');
      await buttonOf(page, 'Copy challenge').click();
      await expect(buttonOf(page, 'Link copied')).toBeVisible();
      await page.keyboard.press('Escape');
      const link = new URL(await clipboardOf(page));
      expect(link.search + link.hash.replace(/&run=\w+$/, '&run=')).toBe(
        `#/pinball?mode=one-ball&seed=3&tune=gravity:0.1,elasticity:0.3&beat=${score}&run=`,
      );
      await game.open(link.hash);
      await keyboard.press('Enter');
      await expect(page.locator('.hud .stat', { hasText: 'To beat' })).toContainText(String(score));
    });
  },
);

test('presets, their files, trials, and arcade.seek', async ({ page, game }) => {
  const report = page.locator('.dock [role=status]');
  const saved = () =>
    page.evaluate(() => JSON.parse(localStorage['afterglow-arcade']).presets.pinball);
  const upload = (buffer) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await game.open();
  await page.keyboard.press('KeyT');
  await page.keyboard.press('Enter');

  await buttonOf(page, 'Moon').click();
  await expect(page.locator('.knob.changed')).toHaveCount(5);
  await buttonOf(page, 'Reset Bumper kick').click();
  await expect(page.locator('.knob.changed')).toHaveCount(4);
  const { tuning, seed } = await game.run();
  expect(tuning).toMatchObject({ gravity: 0.18, bumperKick: 1.3 });

  await openFolder(page, 'Save and share');
  const name = '<img src=x>, mine';
  await rowOf(page, 'Preset name').locator('input').fill(name);
  await buttonOf(page, 'Save').click();
  await expect(buttonOf(page, name)).toHaveAttribute('aria-pressed', 'true');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    buttonOf(page, 'Export').click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual({
    version: 1,
    game: 'pinball',
    name,
    tuning,
  });
  await buttonOf(page, 'Copy link').click();
  await expect(report).toContainText('Copied');
  expect(await clipboardOf(page)).toContain(`mode=one-ball&seed=${seed}&tune=gravity:0.18,`);

  await test.step('a bad file changes nothing', async () => {
    for (const [text, cause] of [
      [sample.replace('0.45', '450'), 'gravity must be a number from 0.1 to 9.81, not 450'],
      [sample.replace('0.45', 'NaN'), 'not valid JSON'],
      [sample.padEnd(1_000_001), 'the limit is 1 MB'],
    ]) {
      await upload(Buffer.from(text));
      await expect(report).toContainText(cause);
    }
    expect([await saved(), (await game.run()).tuning]).toEqual([[{ name, tuning }], tuning]);
  });

  await test.step("each of Notepad's Unicode encodings reads as the clean file does", async () => {
    const marked = `\uFEFF${sample.replaceAll('\n', '\r\n')}`;
    // The sample has no magnet or disc knob, so those take their defaults.
    const whole = { ...JSON.parse(sample).tuning, magnetStrength: 2.4, discSpeed: 300 };
    const clean = { name: 'Über slow', tuning: whole };
    for (const bytes of [
      Buffer.from(marked),
      Buffer.from(marked, 'utf16le'),
      Buffer.from(marked, 'utf16le').swap16(),
    ]) {
      await upload(bytes);
      await expect(report).toHaveText('Imported “Über slow”.');
      expect([(await saved())[1], (await game.run()).tuning]).toEqual([clean, clean.tuning]);
      await buttonOf(page, 'Delete').click();
      await expect(buttonOf(page, clean.name)).toHaveCount(0);
    }
  });

  await test.step('trials play in a worker what Node plays, until they are cancelled', async () => {
    await buttonOf(page, 'Jupiter').click();
    await openFolder(page, 'Trials');
    const [worker] = await Promise.all([
      page.waitForEvent('worker'),
      buttonOf(page, 'Run trials').click(),
    ]);
    const count = page.getByText(/games? each/);
    await expect(count).toBeVisible();
    await Promise.all([worker.waitForEvent('close'), buttonOf(page, 'Cancel').click()]);
    await expect(buttonOf(page, 'Run trials')).toBeVisible();
    const setup = { mode: 'one-ball', tuning: (await game.run()).tuning };
    const games = Number(/(\d+) game/.exec(await count.textContent())[1]);
    const pairs = Array.from({ length: games }, (_, index) => ({
      tuned: playTrial(rules, { ...setup, seed: index + 1 }),
      usual: playTrial(rules, { ...setup, tuning: defaultTuning(rules.knobs), seed: index + 1 }),
    }));
    for (const side of ['tuned', 'usual']) {
      const median = Math.round(
        quantile(
          pairs.map((pair) => pair[side].score),
          0.5,
        ),
      );
      await expect(page.locator(`.distributions p.${side}`)).toContainText(
        `median ${median.toLocaleString('en-US')} `,
      );
    }
  });

  await test.step('arcade.seek', async () => {
    const seek = (seconds) => page.evaluate((time) => arcade.seek(time), seconds);
    await game.play({ seed: 5, bot: 'casual' });
    await game.advance(3.3);
    const early = await game.run();
    await page.evaluate(() => arcade.tune('gravity', 6));
    await game.advance(600);
    const ending = await game.run();
    for (const wrong of [-1, ending.seconds + 1, NaN, '2'])
      await expect(seek(wrong)).rejects.toThrow(
        `seconds must be a number from 0 to ${ending.seconds}`,
      );
    await seek(early.seconds);
    expect(await game.status()).toEqual({ screen: 'playing', run: early });
    await page.evaluate(() => arcade.tune('gravity', 6));
    await game.advance(600);
    expect(await game.run()).toEqual(ending);
  });

  await page.reload();
  await page.evaluate(() => arcade.ready);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.keyboard.press('KeyT');
  await expect(buttonOf(page, name)).toBeVisible();
  await expect(async () => {
    const [canvas, sheet] = await Promise.all(
      ['#picture', '.lab'].map((part) => page.locator(part).boundingBox()),
    );
    expect([sheet.y, sheet.y + sheet.height, sheet.width]).toEqual(
      [canvas.height, 844, 390].map((each) => expect.closeTo(each, 0)),
    );
  }).toPass();
});

test.describe(() => {
  // A quarter of the pixels, with the same layout.
  test.use({ deviceScaleFactor: 0.5 });

  test(
    'the look and the overlays change the picture, and not the rank or the keys',
    WITH_PIXELS,
    async ({ page, game }) => {
      await game.open();
      await page.keyboard.press('KeyT');
      await page.keyboard.press('Enter');
      await buttonOf(page, 'Default').click();
      await page.evaluate(() => arcade.play('pinball'));
      const picture = () =>
        page.evaluate(() => (arcade.draw(), document.querySelector('#picture').toDataURL()));
      const pictures = [await picture()];
      for (const folder of ['Overlays', 'Look']) await openFolder(page, folder);
      for (const change of [
        () => rowOf(page, 'Colliders').click(),
        () => rowOf(page, 'Bloom').locator('input').fill('0'),
        () => rowOf(page, 'Exposure').locator('input').fill('2'),
        () => page.getByRole('combobox', { name: 'Quality' }).selectOption('High'),
      ]) {
        await change();
        pictures.push(await picture());
      }
      expect(new Set(pictures).size).toBe(5);
      // Play has held for the typing.
      await page.keyboard.press('Enter');
      await page.getByRole('combobox', { name: 'Quality' }).focus();
      await page.keyboard.down('ArrowLeft');
      expect(await game.isRaised('left')).toBe(true);
      await page.keyboard.up('ArrowLeft');
      await expect(page.getByRole('combobox', { name: 'Quality' })).toHaveValue('High');
      expect((await game.run()).ranked).toBe(true);

      await page.reload();
      await page.evaluate(() => arcade.ready);
      await page.keyboard.press('KeyT');
      await openFolder(page, 'Look');
      await expect(rowOf(page, 'Exposure').locator('input')).toHaveValue('2');
    },
  );
});

test('looking back costs nothing by accident', async ({ page, game }) => {
  const { keyboard } = page;
  await game.open('#/dodgeball');
  await keyboard.press('Enter');
  await game.advance(600);
  const ending = await game.status();
  await buttonOf(page, 'Rewind').click();
  await expect(page.getByText('Playing on from here is unranked')).toBeVisible();
  await rowOf(page, 'Gravity').locator('.lil-slider').hover();
  await page.mouse.wheel(0, -100);
  for (const key of ['BracketRight', 'BracketRight', 'BracketLeft', 'Comma', 'Period'])
    await keyboard.press(key);
  expect((await game.run()).seconds).toBeCloseTo(ending.run.seconds - 1);
  await keyboard.press('Escape');
  expect(await game.status()).toEqual(ending);
  await expect(page.getByText('New longest time')).toBeVisible();

  await buttonOf(page, 'Rewind').click();
  await keyboard.down('ArrowUp');
  await keyboard.press('Enter');
  await game.advance(0.05);
  const { ranked, bodies } = await game.run();
  expect([await game.screen(), ranked, bodies[0].vy > 0]).toEqual(['playing', false, true]);
});
