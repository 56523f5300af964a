// What browsers do to a page: lost focus, other keyboards, lost graphics, no storage, slow loads.
import { gamepadsOn } from './devices';
import { expect, test, WITH_PIXELS } from './fixtures';
import { loseAndRestoreContext } from './lost-context';

// tests/long/lost-context.spec.ts tries every game, on the highest quality.
test(
  'a lost context pauses the game, and comes back with the same picture',
  WITH_PIXELS,
  async ({ page, game }) => {
    await page.setViewportSize({ width: 320, height: 200 });
    await game.open('#/dodgeball');
    await loseAndRestoreContext(page, game, 'dodgeball');
  },
);

test('an error in a game leads to the hall with a message, and the save is intact', async ({
  page,
  game,
  errors,
}) => {
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await game.open('#/dodgeball');
  await page.keyboard.press('Enter');
  await game.advance(300);
  expect(await game.screen()).toBe('over');
  await game.play({}, 'dodgeball');
  await game.advance(1);
  const before = await stored();
  expect(before).toContain('dodgeball');
  await page.evaluate(() => {
    const { min } = Math;
    Math.min = (...values) => {
      if (!/assets\/rules/.test(new Error().stack)) return min(...values);
      Math.min = min;
      throw new Error('Out of chalk');
    };
    return arcade.advance(1);
  });
  expect(await game.screen()).toBe('hall');
  await expect(page.getByRole('alert')).toContainText('Dodgeball stopped with an error');
  expect(errors.splice(0)).toEqual([expect.stringContaining('Out of chalk')]);
  expect(await stored()).toBe(before);
  await game.play({}, 'dodgeball');
  await game.advance(1);
  expect(await game.run()).toMatchObject({ seconds: 1 });
});

test('a game that has been left takes no keys while the hall loads', async ({ page, game }) => {
  await game.open('#/dodgeball');
  await page.route(/hall.*\.js/, () => {});
  await page.keyboard.press('Escape');
  await expect(page.getByText('The hall is loading…')).toBeAttached();
  await page.keyboard.press('Enter');
  expect(await game.screen()).toBe('title');
});

test('a mode that is chosen just as a link is followed does not cancel the link', async ({
  page,
  game,
}) => {
  await game.open('#/pinball?mode=three-ball');
  // The browser tells of a new address in a later task, and a held stick can get in before it.
  await page.evaluate(() => {
    location.hash = '#/stats';
    document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowLeft' }));
  });
  await game.advance(0);
  expect(await game.screen()).toBe('stats');
  await expect(page).toHaveURL(/#\/stats$/);
});

test('`ready` waits for the stage of a mode that is chosen on a title', async ({ page, game }) => {
  await game.open('#/spinner');
  const address = await page.evaluate(async () => {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowRight' }));
    await arcade.ready;
    return location.hash;
  });
  expect(address).toContain('mode=puzzle');
});

test('keys are physical, are let go when the window is, and bring the sound back', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q']]);
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  const plugIn = await gamepadsOn(page);
  await game.open();
  await expect(page.getByRole('listitem').filter({ hasText: 'Left flipper' })).toContainText('Q');
  await page.keyboard.press('Enter');

  const lookAways = [
    () => dispatchEvent(new Event('blur')),
    () => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
  ];
  for (const lookAway of lookAways) {
    await page.evaluate(() =>
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { code: 'KeyA', key: 'q', bubbles: true }),
      ),
    );
    expect(await game.isRaised('left')).toBe(true);
    await page.evaluate(lookAway);
    expect(await game.screen()).toBe('paused');
    await page.keyboard.press('Escape');
    expect(await game.isRaised('left')).toBe(false);
  }

  const hint = page.getByText('for sound');
  await page.evaluate(() => audio.suspend());
  await expect(hint).toBeVisible();
  // This page has had a key, so a pad could resume its sound too.
  await page.evaluate(() => void (audio.resume = async () => {}));
  await (await plugIn(0)).press('LB');
  await expect(hint).toBeHidden();
  await expect(hint).toHaveCount(1);
  await page.evaluate(() => delete audio.resume);
  await page.keyboard.press('ArrowLeft');
  await expect(hint).toHaveCount(0);
  expect(await page.evaluate(() => audio.state)).toBe('running');
});

test.describe('on a dense phone screen', () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 });

  test('with storage blocked, the game plays, says so once, and caps its buffer', async ({
    page,
    game,
  }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      }),
    );
    await game.open('#/pinball', 'manual&quality=medium');
    await page.keyboard.press('Enter');
    await game.plunge();
    await game.advance(600);
    await game.draw();
    expect(await game.screen()).toBe('over');
    await expect(page.getByRole('alert')).toHaveText([/nothing is being saved/]);
    expect(await page.evaluate(() => document.querySelector('canvas').width)).toBe(2 * 390);
  });
});

test('without WebGL 2 a page says what is needed', async ({ page, game }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await game.open();
  await expect(page.getByRole('heading')).toContainText('needs WebGL 2');
  expect(await game.screen()).toBe('error');
});

test('a loading state shows before any script, and a failed load says so', async ({
  page,
  site,
  errors,
}) => {
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  await page.route(/index.*\.js/, (route) => gate.then(() => route.continue()));
  await page.route(/view-pinball.*\.js/, (route) => route.abort());
  await page.goto(`${site}?manual#/pinball`, { waitUntil: 'commit' });
  await expect(page.getByRole('status')).toHaveText('Loading…');
  letThrough();
  await expect(page.getByRole('heading')).toHaveText('Astro Pinball could not be loaded');
  // The script is asked for twice: ahead of its stylesheet, and then by the import.
  expect([...new Set(errors.splice(0))]).toEqual([expect.stringContaining('ERR_FAILED')]);
  await expect(page.getByRole('link', { name: 'Hall' })).toHaveAttribute('href', '#/');
});
