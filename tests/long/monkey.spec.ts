// MONKEY_STEPS=10000 runs it at full size, and MONKEY_SEED picks another monkey.
import { CATALOGUE } from '../../src/games/catalogue';
import { between, pick, seeded, uniform } from '../../src/sim/random';
import { openProbed } from '../../tools/bench/probe';
import { expect, test } from '../browser/fixtures';
import { gamepadsOn } from '../browser/devices';

const STEPS = Number(process.env.MONKEY_STEPS ?? 300);
const STEPS_BETWEEN_ESCAPES = 100;
const KEYS = `Enter Enter Enter Space Space Tab Tab Escape Backspace ShiftLeft ShiftRight ArrowLeft
  ArrowRight ArrowUp ArrowDown KeyA KeyB KeyC KeyD KeyF KeyM KeyP KeyR KeyS KeyT KeyT KeyW KeyX KeyZ
  Digit1 Digit9 Minus Comma Period BracketLeft BracketRight`.split(/\s+/);
const PAD_BUTTONS = 'A A B X Y LB RB LT RT Back Start Up Down Left Right'.split(' ');
const PLACES = [
  ...CATALOGUE.map(({ id }) => id),
  '',
  'editor',
  'editor',
  'showcase',
  'showcase?games=chomp,spinner&seconds=5&captions=off',
  'daily',
  'experiments',
  ...CATALOGUE.flatMap(({ id, modes }) => modes.slice(-2).map((mode) => `${id}?mode=${mode.id}`)),
  'pinball?stage=boardwalk',
  'pinball?stage=foundry',
  'pinball?stage=sandbox',
  'stats',
  'settings',
  'nowhere',
];
const OPTIONS = ['', '', '?seed=7&beat=10', '?tune=gravity:1e9', '?mode=versus', '?seed=%&x'];

function monkeyOn(page, random, plugIn) {
  const spot = () => {
    const { width, height } = page.viewportSize();
    return [between(random, 0, width), between(random, 0, height)];
  };
  const lean = () => between(random, -1, 1);
  let pad = null;
  const withPad = (use) => async () => use((pad ??= await plugIn(0)));
  /** Each with its weight. */
  const tricks = {
    press: [25, () => page.keyboard.press(pick(random, KEYS))],
    hold: [5, () => page.keyboard.down(pick(random, KEYS))],
    letGo: [5, () => page.keyboard.up(pick(random, KEYS))],
    click: [8, () => page.mouse.click(...spot())],
    clickControl: [
      12,
      async () => {
        const centre = await page.evaluate(centreOfControl, uniform(random));
        await page.mouse.click(...(centre ?? spot()));
      },
    ],
    point: [5, () => page.mouse.move(...spot())],
    tap: [4, () => page.touchscreen.tap(...spot())],
    padPress: [12, withPad((held) => held.press(pick(random, PAD_BUTTONS)))],
    padTilt: [3, withPad((held) => held.tilt(lean(), lean()))],
    unplug: [1, withPad((held) => held.unplug().then(() => (pad = null)))],
    resize: [
      2,
      () => {
        const [width, height] = [between(random, 240, 900), between(random, 200, 700)];
        return page.setViewportSize({ width: Math.round(width), height: Math.round(height) });
      },
    ],
    link: [
      4,
      () => {
        const place = pick(random, PLACES);
        const link = `#/${place}${place.includes('?') ? '' : pick(random, OPTIONS)}`;
        return page.evaluate((hash) => void (location.hash = hash), link);
      },
    ],
    watch: [1, () => page.evaluate(watchPresentRun)],
    tune: [7, () => page.evaluate(moveLabControl, [uniform(random), lean() * 30])],
    hide: [2, () => page.evaluate(hideAndShow)],
    walkAway: [1, () => page.evaluate(playToResults)],
    wait: [5, () => page.evaluate((time) => arcade.advance(time), between(random, 0, 12))],
  };
  const bag = Object.values(tricks).flatMap(([weight, trick]) => Array(weight).fill(trick));
  return {
    doTrick: () => pick(random, bag)(),
    async letGoOfAll() {
      for (const key of new Set(KEYS)) await page.keyboard.up(key);
      await pad?.tilt(0, 0);
    },
  };
}

function centreOfControl(share) {
  const boxes = [...document.querySelectorAll('a, button, input, summary')]
    .map((control) => control.getBoundingClientRect())
    .filter(({ width, top, bottom }) => width > 0 && top >= 0 && bottom <= innerHeight);
  const box = boxes[Math.floor(share * boxes.length)];
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

function moveLabControl([share, value]) {
  const fields = document.querySelectorAll('.lab input:is([type="number"], [type="text"])');
  const field = fields[Math.floor(share * fields.length)];
  if (!field)
    return void document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyT' }));
  field.value = value;
  for (const type of ['input', 'blur']) field.dispatchEvent(new Event(type));
}

async function watchPresentRun() {
  // It is refused where there is no run to share.
  const address = await arcade.share().catch(() => null);
  if (address) location.hash = new URL(address).hash;
}

async function playToResults() {
  for (let wait = 0; wait < 12 && arcade.status().screen === 'playing'; wait++)
    await arcade.advance(10);
}

function hideAndShow() {
  for (const value of [true, false]) {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }
}

/** By Esc and the menus' own buttons alone. Gives the screens on the way. */
async function findHall(page, game) {
  const way = [await game.screen()];
  while (way.at(-1) !== 'hall' && way.length < 16) {
    const exit = page.locator('a, button').filter({ hasText: /^(Quit|Hall)$/, visible: true });
    const closer = page.getByRole('button', { name: 'Tune', pressed: true });
    // A dialog makes all that is under it inert.
    if (await page.locator('dialog:modal').count()) await page.keyboard.press('Escape');
    else if (await closer.count()) await closer.first().press('Enter');
    else if (await exit.count()) await exit.first().press('Enter');
    else await page.keyboard.press('Escape');
    await game.advance(way.at(-1) === 'over' ? 2 : 0.1);
    way.push(await game.screen());
  }
  return way;
}

test.use({ hasTouch: true, permissions: ['clipboard-read', 'clipboard-write'] });

test('a monkey raises no error, and the hall can be found from wherever it gets to', async ({
  page,
  site,
  game,
  errors,
}) => {
  test.setTimeout(STEPS * 600);
  const random = seeded(Number(process.env.MONKEY_SEED ?? 1));
  const monkey = monkeyOn(page, random, await gamepadsOn(page));
  page.on('filechooser', () => {});
  // A link that is clicked with Shift opens a window, which would go on drawing in software.
  page.context().on('page', (other) => other.close());
  // A window in fullscreen cannot be resized.
  await page.addInitScript(() => (Element.prototype.requestFullscreen = async () => {}));
  await openProbed(page, `${site}?quality=medium#/`);
  const visits = {};
  const takeStep = async (step) => {
    await monkey.doTrick();
    const screen = await page.evaluate(async () => {
      await arcade.ready;
      probe.rush(1, 100);
      return arcade.status().screen;
    });
    visits[screen] = (visits[screen] ?? 0) + 1;
    if (screen === 'error') errors.push(await page.locator('main').innerText());
    const where = `step ${step}, at ${page.url()}`;
    // A run takes long, so it goes on to find all that it can.
    if (errors.length > 0) expect.soft(errors.splice(0), where).toEqual([]);
    if (step % 1000 === 0) console.log(step, visits);
    if (step % STEPS_BETWEEN_ESCAPES === 0 || visits[screen] === 1) {
      await monkey.letGoOfAll();
      expect.soft(await findHall(page, game), where).toContain('hall');
    }
  };
  // Outside a step, each call to Playwright searches all the calls before it.
  await test.step('random input', async () => {
    for (let step = 1; step <= STEPS; step++) await takeStep(step);
  });
  expect(Object.keys(visits)).toEqual(expect.arrayContaining(['title', 'playing', 'paused']));
});
