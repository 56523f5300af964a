import { CATALOGUE } from '../../src/games/catalogue';
import { expect, test, WITH_PIXELS } from './fixtures';

// A quarter of the pixels, with the same layout.
test.use({ deviceScaleFactor: 0.5 });

const NEXT_CABINET = { x: 500, y: 230 };
const MEDALS_BOOTH = { x: 640, y: 260 };

/** The mean of the picture's channels, from 0 to 255. */
const brightness = (page) =>
  page.evaluate(() => {
    arcade.draw();
    const context = new OffscreenCanvas(32, 32).getContext('2d');
    context.drawImage(document.querySelector('canvas'), 0, 0, 32, 32);
    const { data } = context.getImageData(0, 0, 32, 32);
    return data.reduce((sum, value, index) => sum + (index % 4 < 3 ? value : 0), 0) / (32 * 32 * 3);
  });

test(
  'from the hall into each game and back, by keys, mouse, swipe, Back and Forward',
  WITH_PIXELS,
  async ({ page, game }) => {
    const { keyboard, mouse } = page;
    const chosen = page.getByRole('heading', { level: 2 });
    const [secondLast, last] = CATALOGUE.slice(-2);
    await game.open('#/');
    // Late in the flight in, the booth is already under the pointer. A click there only skips the rest.
    await game.advance(3.3);
    await game.draw();
    await mouse.click(MEDALS_BOOTH.x, MEDALS_BOOTH.y);
    await game.advance(0.1);
    await game.draw();
    expect(await game.screen()).toBe('hall');
    await mouse.click(MEDALS_BOOTH.x, MEDALS_BOOTH.y);
    await expect.poll(game.screen).toBe('stats');
    await page.goBack();
    await page.getByRole('link', { name: 'Experiments' }).focus();
    await expect(page.getByRole('link', { name: 'Open' })).toHaveAttribute('href', '#/experiments');
    await page.getByRole('link', { name: CATALOGUE[0].title }).focus();
    await game.advance(1);
    for (const { id, title, pitch } of CATALOGUE) {
      await expect(page.getByRole('link', { name: title })).toBeFocused();
      await expect(page.getByRole('main')).toContainText(title + pitch);
      await keyboard.press('Enter');
      await expect(page).toHaveTitle(`${title} · Afterglow Arcade`);
      expect([await game.screen(), page.url()]).toEqual([
        'title',
        expect.stringMatching(`#/${id}$`),
      ]);
      for (const seconds of [0.95, 0.2]) {
        await game.advance(seconds);
        expect(await brightness(page)).toBeGreaterThan(12);
      }
      await keyboard.press('Escape');
      await expect.poll(game.screen).toBe('hall');
      await game.advance(1.5);
      await keyboard.press('ArrowRight');
    }
    await page.goBack();
    await expect(page).toHaveTitle(`${last.title} · Afterglow Arcade`);
    await page.goForward();
    await expect(chosen).toHaveText(last.title);

    await game.advance(1.5);
    await game.draw();
    const devtools = await page.context().newCDPSession(page);
    for (const [type, x] of [
      ['touchStart', 400],
      ['touchMove', 480],
      ['touchEnd', null],
    ])
      await devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: x ? [{ x, y: 60 }] : [],
      });
    await expect(chosen).toHaveText(secondLast.title);
    await keyboard.press('Tab');
    await expect(page.getByRole('link', { name: 'Play' })).toHaveAttribute(
      'href',
      `#/${secondLast.id}`,
    );
    await expect(page.getByRole('link', { name: 'Play' })).toBeFocused();
    // The camera has travelled to the row's first cabinet, and the next stands to its right.
    await game.advance(1.5);
    await game.draw();
    await mouse.move(NEXT_CABINET.x, NEXT_CABINET.y);
    await expect(chosen).toHaveText(last.title);
    await game.advance(1.5);
    await game.draw();
    await mouse.click(NEXT_CABINET.x, NEXT_CABINET.y);
    await expect(page).toHaveTitle(`${last.title} · Afterglow Arcade`);
  },
);

test(
  'the hall stands before its games arrive, and one that fails can be tried again',
  WITH_PIXELS,
  async ({ page, game, errors }) => {
    let letThrough;
    let isBroken = true;
    const gate = new Promise((resolve) => (letThrough = resolve));
    await page.route(/presentation-.*\.js/, async (route) => {
      await gate;
      const isSpinner = route.request().url().includes('-spinner-');
      await (isSpinner && isBroken ? route.abort() : route.continue());
    });
    await game.open('#/');
    const unpowered = await brightness(page);
    expect(unpowered).toBeGreaterThan(12);
    letThrough();
    await game.advance(1);
    expect(await brightness(page)).toBeGreaterThan(unpowered);

    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    expect(errors.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
    await page.getByRole('link', { name: 'Dodgeball' }).click();
    await expect.poll(game.screen).toBe('title');
    await page.goBack();
    await expect.poll(game.screen).toBe('hall');
    await page.keyboard.press('ArrowLeft');
    isBroken = false;
    await page.getByRole('link', { name: 'Try again' }).click();
    await game.advance(1);
    await page.getByRole('link', { name: 'Play' }).click();
    await expect(page).toHaveTitle(/^Spinney Dervish/);
  },
);

test('the showcase holds the screen, hands over its run and saves nothing', async ({
  page,
  game,
}) => {
  const { keyboard } = page;
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
  });
  await game.open('#/');
  await page.getByRole('link', { name: 'Showcase' }).click();
  await expect.poll(game.screen).toBe('showcase');
  await game.advance(5);
  await game.draw();
  await expect(page).toHaveTitle(/^Showcase/);
  await expect(page.getByRole('main')).toHaveCSS('cursor', 'none');
  await expect.poll(() => page.evaluate(() => locks)).toBe(1);

  await keyboard.press('KeyF');
  await page.waitForFunction(() => document.fullscreenElement);
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(game.screen).toBe('hall');
  await expect.poll(() => page.evaluate(() => locks)).toBe(0);
  await page.getByRole('link', { name: 'Showcase' }).click();
  await expect.poll(game.screen).toBe('showcase');
  await keyboard.press('Escape');
  await expect.poll(game.screen).toBe('hall');
  await page.goBack();

  await expect.poll(game.screen).toBe('showcase');
  await game.advance(2);
  await keyboard.press('Enter');
  const { hash, seed } = await game.run();
  await keyboard.down('ArrowLeft');
  await game.advance(2.5);
  await game.draw();
  await expect(page.getByRole('status')).toContainText(/^1.*Left flipper/);
  await expect(page.locator('.get-ready .final-score')).toHaveCSS('font-weight', '900');
  await game.advance(0.5);
  expect(await game.status()).toMatchObject({
    screen: 'playing',
    run: { hash, seed, ranked: false },
  });
  expect([await game.isRaised('left'), await game.isRaised('right')]).toEqual([true, false]);
  await game.advance(1);
  await keyboard.press('Escape');
  await page.getByRole('button', { name: 'Quit' }).click();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a kiosk outlasts a reload, offers no settings, erase or editor, and returns to its link', async ({
  page,
  game,
}) => {
  const link = '#/showcase?games=chomp,pong&captions=off&kiosk';
  const go = (hash: string) => page.evaluate((to) => void (location.hash = to), hash);
  const forbidden = page.locator('a[href^="#/settings"], a[href^="#/editor"]');
  await game.open(link);
  await game.draw();
  await expect(page.getByText('Unknown game "pong"')).toBeVisible();
  await expect(page.getByRole('img', { name: /^QR code of http[^?#]*$/ })).toBeVisible();
  await expect(page.locator('.lower-third h1 + p')).toHaveCount(0);

  await page.keyboard.press('Enter');
  await game.advance(3.1);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Quit' })).toBeVisible();
  await expect(forbidden).toHaveCount(0);
  await page.keyboard.press('KeyT');
  await page.getByRole('button', { name: 'Save and share' }).click();
  await expect(page.getByRole('button', { name: 'Copy link' })).toBeVisible();
  await expect(page.getByRole('button', { name: /\b(Look|Import|Export|Delete)$/ })).toHaveCount(0);
  await game.advance(61);
  expect(new URL(page.url()).hash).toBe(link);

  await go('#/stats');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Stats' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Erase' })).toHaveCount(0);
  for (const name of ['settings', 'editor']) {
    await go(`#/${name}`);
    await expect(page.getByText(`This is a kiosk, so it has no ${name}.`)).toBeVisible();
  }
  await expect(page.getByRole('link', { name: 'Showcase' })).toBeVisible();
  await expect(forbidden).toHaveCount(0);
  await page.getByRole('link', { name: 'Showcase' }).click();
  await expect.poll(() => new URL(page.url()).hash).toBe(link);

  // A visitor walks away from a game that the tour did not hand them.
  await go('#/chomp');
  await expect.poll(game.screen).toBe('title');
  await page.keyboard.press('Enter');
  await game.advance(61);
  expect(new URL(page.url()).hash).toBe(link);
});
