import { expect, test, WITH_PIXELS } from './fixtures';

const SIDE = 17;
const ofKind = async (game, kind) => (await game.run()).bodies.filter((body) => body.kind === kind);
const gunColours = async (game) => [
  (await ofKind(game, 'gun'))[0].colour,
  (await ofKind(game, 'next'))[0].colour,
];
const aimOf = async (game) => (await ofKind(game, 'gun'))[0].angle + Math.PI / 2;

/** Finds the walls' blue tubes in the drawn picture, and returns a map from field to window. */
async function findTank(page) {
  const { left, right, top } = await page.evaluate(() => {
    arcade.draw();
    const canvas = document.querySelector('canvas');
    const { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    const isTube = (x, y) => data[4 * (y * width + x) + 2] > 190 && data[4 * (y * width + x)] < 190;
    const range = (length) => [...Array(length).keys()];
    const columns = range(width).filter(
      (x) => range(height).filter((y) => isTube(x, y)).length > 0.45 * height,
    );
    const rows = range(height).filter(
      (y) => range(width).filter((x) => isTube(x, y)).length > 0.5 * height,
    );
    return { left: columns[0], right: columns.at(-1) + 1, top: rows[0] };
  });
  const scale = (right - left) / SIDE;
  return (x, y) => [left + x * scale, top + (SIDE - y) * scale];
}

test(
  'a real mouse aims where it points, fires, swaps, and leaves the page’s controls alone',
  WITH_PIXELS,
  async ({ page, game }) => {
    const { mouse } = page;
    await game.open('#/');
    await page.getByRole('link', { name: /Spinney Dervish/ }).click();
    await page.getByRole('button', { name: 'Play', exact: true }).dblclick();
    await game.advance(1);
    expect(await ofKind(game, 'shot')).toEqual([]);

    async function expectTrueAim() {
      const inWindow = await findTank(page);
      for (const [x, y] of [
        [2, 12],
        [8.5, 3],
        [15, 6],
      ]) {
        await mouse.move(...inWindow(x, y));
        await game.advance(0.01);
        expect(Math.abs((await aimOf(game)) - Math.atan2(x - SIDE / 2, SIDE - y))).toBeLessThan(
          0.015,
        );
      }
      return inWindow;
    }
    const inWindow = await expectTrueAim();

    await page.evaluate(() => addEventListener('contextmenu', (event) => (window.menu = event)));
    const [loaded, next] = await gunColours(game);
    await mouse.click(...inWindow(6, 9), { button: 'right' });
    await game.advance(0.01);
    expect(await gunColours(game)).toEqual([next, loaded]);
    expect(await page.evaluate(() => menu.defaultPrevented)).toBe(true);

    await mouse.click(...inWindow(6, 9));
    await game.advance(0.05);
    const [shot] = await ofKind(game, 'shot');
    expect([shot.colour, shot.vx / shot.vy]).toEqual([next, expect.closeTo(2.5 / 8, 1)]);
    await game.advance(0.5);
    expect((await ofKind(game, 'hub'))[0].angle).toBeGreaterThan(0.1);
    expect((await game.run()).ranked).toBe(true);

    // The lab makes the picture narrower, and a slider dragged out over the tank does not aim.
    await page.getByRole('button', { name: 'Tune' }).click();
    const slider = page
      .locator('.lil-controller', { hasText: 'Shot speed' })
      .locator('.lil-slider');
    await slider.hover();
    await game.advance(0.01);
    const aim = await aimOf(game);
    await mouse.down();
    await mouse.move(100, 300, { steps: 3 });
    await mouse.up();
    await game.advance(0.05);
    expect([
      await aimOf(game),
      await ofKind(game, 'shot'),
      (await game.run()).tuning.shotSpeed,
    ]).toEqual([aim, [], 8]);
    const besideLab = await expectTrueAim();

    await page.getByRole('button', { name: 'Pause' }).click();
    await mouse.click(250, 300);
    await mouse.move(...besideLab(8.5, 2));
    await page.keyboard.press('Escape');
    await game.advance(0.05);
    expect([await ofKind(game, 'shot'), await aimOf(game)]).toEqual([[], expect.closeTo(0, 1)]);

    // Clicks that go on after the end do not press the results' buttons.
    await game.stopRealClock();
    while ((await game.screen()) === 'playing') {
      await mouse.down();
      await mouse.up();
      await game.advance(0.5);
    }
    const again = page.getByRole('button', { name: 'Play again' });
    await again.click();
    expect(await game.screen()).toBe('over');
    await game.advance(1);
    await again.click();
    expect(await game.screen()).toBe('playing');
  },
);

test('keys play from the title to the results, and a late Space starts nothing', async ({
  page,
  game,
}) => {
  const { keyboard } = page;
  const holdFor = async (key, seconds) => {
    await keyboard.down(key);
    await game.advance(seconds);
    await keyboard.up(key);
  };
  await game.open('#/');
  await keyboard.press('ArrowRight');
  await keyboard.press('Enter');
  await expect.poll(game.screen).toBe('title');
  await keyboard.press('Enter');
  expect(await ofKind(game, 'bubble')).toHaveLength(36);
  await holdFor('ArrowLeft', 0.1);
  const fine = await aimOf(game);
  expect(fine).toBeLessThan(0);
  await holdFor('ArrowRight', 0.6);
  expect(await aimOf(game)).toBeGreaterThan(-15 * fine);

  const [loaded, next] = await gunColours(game);
  await holdFor('ArrowDown', 0.01);
  expect(await gunColours(game)).toEqual([next, loaded]);
  await holdFor('Space', 0.02);
  expect(await ofKind(game, 'shot')).toMatchObject([{ colour: next }]);

  await game.stopRealClock();
  await holdFor('KeyA', 0.5);
  while ((await game.screen()) === 'playing') await holdFor('Space', 0.5);
  await keyboard.press('Space');
  const { score, outcome, ranked, facts } = await game.run();
  expect([await game.screen(), outcome, ranked]).toEqual(['over', 'lost', true]);
  await expect(page.getByRole('dialog')).toContainText(`Round${facts.round}`);
  const save = await page.evaluate(() => JSON.parse(localStorage['afterglow-arcade']));
  expect(save.scores.spinner.classic).toMatchObject([{ score }]);

  await game.advance(1);
  await keyboard.press('Space');
  await game.advance(0.05);
  expect(await game.run()).toMatchObject({ score: 0, outcome: null, facts: { round: 1, spin: 0 } });
  expect(await ofKind(game, 'shot')).toEqual([]);

  await game.play({ seed: 1, bot: 'expert' }, 'spinner');
  while ((await game.run()).facts.round === 1) await game.advance(1);
  await game.draw();
  await expect(page.getByRole('status')).toContainText('Round 2');
  await expect(page.getByRole('img', { name: 'Misses to volley: 3 of 3' })).toBeVisible();
});
