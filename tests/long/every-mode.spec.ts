// Every mode of every game, from the title through play, the pause and the results to the hall, by one device at a time.
import { CATALOGUE } from '../../src/games/catalogue';
import { gamepadsOn } from '../browser/devices';
import { expect, test } from '../browser/fixtures';

/** Keys and pads go down a menu until the focus is there. */
function byFocus(page, { down, right, confirm, back, pause }) {
  const hasFocus = (control) => control.and(page.locator(':focus')).count();
  return {
    back,
    pause,
    keepsFocus: true,
    async press(control) {
      await expect(control).toBeVisible();
      for (let step = 0; step < 30 && !(await hasFocus(control)); step++) await down();
      await expect(control).toBeFocused();
      await confirm();
    },
    // The modes are visited in order.
    chooseMode: right,
  };
}

const DEVICES = {
  async keys(page) {
    const key = (name) => () => page.keyboard.press(name);
    const [down, right, confirm, back, pause] = [
      'ArrowDown',
      'ArrowRight',
      'Enter',
      'Escape',
      'KeyP',
    ].map(key);
    return byFocus(page, { down, right, confirm, back, pause });
  },
  async pad(page, plugIn) {
    const pad = await plugIn(0);
    const [down, right, confirm, back, pause] = ['Down', 'Right', 'A', 'B', 'Start'].map(
      (name) => () => pad.press(name),
    );
    return byFocus(page, { down, right, confirm, back, pause });
  },
  async touch(page) {
    const tap = (name) => () => page.getByRole('button', { name, exact: true }).tap();
    return {
      press: (control) => control.tap(),
      back: tap('Back'),
      pause: tap('Pause'),
      chooseMode: (radio) => page.locator('label', { has: radio }).tap(),
    };
  },
};

for (const [name, holdDevice] of Object.entries(DEVICES))
  test.describe(`by ${name}`, () => {
    test.use({ viewport: { width: 360, height: 640 }, hasTouch: name === 'touch' });

    for (const { id, title, modes } of CATALOGUE)
      test(`every mode of ${title} goes through every screen`, async ({ page, game }) => {
        const plugIn = await gamepadsOn(page);
        await game.open(`#/${id}`);
        const device = await holdDevice(page, plugIn);
        const button = (words) => page.getByRole('button', { name: words, exact: true });
        const main = page.locator('.menu > button').first();
        /** A menu takes no press until the hands have been still. */
        async function expectScreen(screen) {
          await expect.poll(game.screen).toBe(screen);
          // Someone who stands still in Dodgeball is soon hit.
          if (screen !== 'playing') await game.advance(1);
          await game.draw();
        }
        async function press(control) {
          await device.press(control);
          await game.advance(0.6);
        }
        async function lookInto(submenu, item) {
          await press(button(submenu));
          await expect(page.getByRole('dialog', { name: submenu })).toContainText(item);
          await device.back();
          await expect(page.locator('.submenu')).toHaveCount(0);
          if (device.keepsFocus) await expect(button(submenu)).toBeFocused();
          await game.advance(0.6);
        }

        for (const mode of modes)
          await test.step(mode.title, async () => {
            const radio = page.getByRole('radio', { name: mode.title, exact: true });
            if (mode !== modes[0]) await device.chooseMode(radio);
            if (modes.length > 1) await expect(radio).toBeChecked();
            await expectScreen('title');
            await lookInto('More', 'Settings');
            await expect(main).toHaveText(/^Play/);
            await press(main);
            await expectScreen('playing');
            expect((await game.run()).mode).toBe(mode.id);
            await device.pause();
            await expectScreen('paused');
            await press(button('Resume'));
            await expectScreen('playing');
            await device.pause();
            await expectScreen('paused');
            await press(button('Quit'));
            // It asks first if there are points.
            if ((await game.screen()) === 'paused')
              await press(page.getByRole('alertdialog').getByRole('button', { name: 'Quit' }));
            await expectScreen('title');

            // Left alone, these would never end.
            const bot = id === 'spinner' || mode.twoPlayers ? 'casual' : 'idle';
            await game.play({ mode: mode.id, bot, seed: 1 }, id);
            await game.advance(3600);
            await expectScreen('over');
            await expect(page.locator('.results .chart svg')).toBeVisible();
            await expect(page.locator('.recap')).toHaveText(/^[A-Z].*\d.*\.$/);
            await lookInto('Share', 'Save a clip');
            await press(button('More'));
            await press(button('Replay'));
            await expect(page.locator('.replay')).toBeVisible();
            await game.advance(30);
            await game.advance(2);
            if (device.keepsFocus) await expect(button('More')).toBeFocused();
            await press(button('Quit'));
            await expectScreen('title');
          });

        await press(page.getByRole('link', { name: 'Hall' }));
        await expect.poll(game.screen).toBe('hall');
      });
  });
