// EDITOR_SEED picks other edits.
import { readTable } from '../../src/games/pinball/rules/table/read';
import { between, pick, seeded, uniform } from '../../src/sim/random';
import { installProbe, resourcesOf } from '../../tools/bench/probe';
import { onBoard } from '../../tools/editor-board';
import { expect, test } from '../browser/fixtures';

const KEYS =
  `Enter Enter Escape Delete ArrowLeft ArrowUp Shift+ArrowDown n n . i r ] [ f w a d s x h t + - 0 Control+d Control+z
  Control+z Control+y Control+a`.split(/\s+/);

test.use({ viewport: { width: 960, height: 600 } });

test('random edits raise no error, and leave a table that opens', async ({ page, game }) => {
  test.setTimeout(600_000);
  const random = seeded(Number(process.env.EDITOR_SEED ?? 1));
  const spot = () => onBoard(page, between(random, -300, 300), between(random, 0, 1000));
  const work = (selector) =>
    page.locator(selector).evaluateAll(
      (controls, [share, choice, text]) => {
        const control = controls[Math.floor(share * controls.length)];
        if (!control?.matches('input, select')) return control?.click();
        if (control.options) control.selectedIndex = Math.floor(choice * control.length);
        else control.value = text;
        for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
      },
      [
        uniform(random),
        uniform(random),
        pick(random, ['', '20', '1,5', '-40', '1e9', 'x', '10, 500']),
      ],
    );
  async function drag() {
    await page.mouse.move(...(await spot()));
    await page.mouse.down();
    await page.mouse.move(...(await spot()), { steps: 2 });
    await game.draw();
    if (uniform(random) < 0.3) await page.keyboard.press(pick(random, KEYS));
    await page.mouse.move(...(await spot()));
    await page.mouse.up();
  }
  const tricks = [
    [20, () => page.keyboard.press(pick(random, KEYS))],
    [10, async () => page.mouse.click(...(await spot()))],
    [10, drag],
    [8, () => work('.palette button')],
    [5, () => work('.tabs button')],
    [20, () => work('.side :is(button, input, select)')],
    [1, () => game.advance(1)],
  ].flatMap(([weight, trick]) => Array(weight).fill(trick));
  for (const from of ['starter', 'boardwalk', 'foundry', 'sandbox']) {
    await game.open(`#/editor?from=${from}`);
    for (let step = 0; step < 150; step++) {
      await pick(random, tricks)();
      await game.draw();
    }
    await page.getByRole('button', { name: /^Play/ }).click();
    await game.advance(3);
    await game.draw();
    expect(await game.screen()).toBe('playing');
  }
  const kept = await page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => key.includes('-stage-')),
  );
  expect(kept.map(([, text]) => readTable(JSON.parse(text).file))).toHaveLength(4);
});

test('editing, playing and leaving leave nothing behind, on the GPU or the heap', async ({
  page,
  game,
}) => {
  async function tour(laps) {
    for (let lap = 0; lap < laps; lap++) {
      await page.evaluate(() => (location.assign('#/editor?from=starter'), arcade.ready));
      await page.getByRole('button', { name: 'Ramp and return' }).click();
      for (const key of ['r', 'r', 'b', 'b', 'Delete']) {
        await page.keyboard.press(key);
        await page.evaluate(() => arcade.ready);
        await game.draw();
      }
      await game.advance(0);
      await page.evaluate(() => (location.assign('#/settings'), arcade.ready));
    }
    await expect.poll(() => page.workers().length).toBe(0);
    const { counts, megabytes } = await resourcesOf(page);
    return { counts: { ...counts, compiled: 0 }, megabytes };
  }
  await installProbe(page);
  await game.open('#/settings', 'manual&quality=high');
  const first = await tour(3);
  const last = await tour(6);
  expect(last.counts).toEqual(first.counts);
  expect(last.megabytes).toBeLessThan(first.megabytes * 1.15);
});
