// tests/long/optional-features.spec.ts takes the features away one at a time.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, WITH_PIXELS } from './fixtures';
import { OPTIONAL_FEATURES, playWithFaults, setHidden } from './optional-features';

const PATHS = Object.keys(OPTIONAL_FEATURES);

/** Runs in the page. These came after the oldest browsers of docs/browsers.md. */
function removeLaterFeatures() {
  const later = [
    [Element.prototype, 'checkVisibility moveBefore'],
    [HTMLElement.prototype, 'showPopover hidePopover togglePopover'],
    [HTMLDialogElement.prototype, 'requestClose'],
    [CanvasRenderingContext2D.prototype, 'reset filter letterSpacing'],
    [Document.prototype, 'startViewTransition'],
    [URLSearchParams.prototype, 'size'],
    [URL, 'canParse parse'],
    [AbortSignal, 'any'],
    [Promise, 'withResolvers try'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Map.prototype, 'getOrInsert getOrInsertComputed'],
    [Array, 'fromAsync'],
    [Set.prototype, 'union intersection difference isSubsetOf isSupersetOf isDisjointFrom'],
    [Iterator.prototype, 'map filter flatMap find some every reduce forEach take drop toArray'],
    [window, 'requestIdleCallback scheduler navigation Float16Array Temporal'],
  ];
  for (const [owner, names] of later) for (const name of names.split(' ')) delete owner[name];
}

test('a game plays to its results in the oldest browser, with every optional feature missing', async ({
  page,
  game,
}) => {
  await page.addInitScript(removeLaterFeatures);
  await playWithFaults(
    page,
    game,
    PATHS.map((path) => [path, 'missing']),
  );
  await expect(page.getByText('for sound')).toHaveCount(0);
  await page.evaluate(() => location.assign('#/pinball?mode=three-ball&seed=7'));
  await expect(page.getByRole('radio', { name: 'Three balls' })).toBeChecked();
  const focused = () => page.locator(':focus').innerText();
  const first = await focused();
  await page.keyboard.press('ArrowDown');
  await expect.poll(focused).not.toBe(first);
});

for (const fault of ['throws', 'rejects'])
  test(`a game plays to its results when every optional call ${fault}`, async ({ page, game }) => {
    const paths = PATHS.filter((path) => OPTIONAL_FEATURES[path].includes(fault));
    const met = await playWithFaults(
      page,
      game,
      paths.map((path) => [path, fault]),
    );
    expect(met).toContain('navigator.wakeLock.request');
  });

test('the list has all that the source asks of navigator, and the docs have the list', async ({
  page,
  game,
}) => {
  const source = readdirSync('src', { recursive: true })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => readFileSync(`src/${path}`, 'utf8'));
  const names = source.join().matchAll(/\bnavigator(?: as \w+\))?\.(\w+)/g);
  await game.open('#/settings');
  // The menus have a `navigator` too.
  const asked = await page.evaluate(
    (all) => all.filter((name) => name in navigator),
    [...names].map(([, name]) => name),
  );
  expect(asked).toContain('wakeLock');
  expect(asked.filter((name) => !PATHS.includes(`navigator.${name}`))).toEqual([]);
  const docs = readFileSync('docs/browsers.md', 'utf8');
  expect(PATHS.filter((path) => !docs.includes(path.split('.').at(-1)))).toEqual([]);
});

/** Each runs in the page, and makes WebGL refuse as such a GPU does. */
const GPUS = {
  'no extensions': () => {
    WebGL2RenderingContext.prototype.getExtension = () => null;
  },
  'no multisampling of floats': () => {
    const webgl = WebGL2RenderingContext.prototype;
    const { getInternalformatParameter: ask, renderbufferStorageMultisample: allocate } = webgl;
    webgl.getInternalformatParameter = function (target, format, name) {
      return format === this.RGBA16F ? new Int32Array() : ask.call(this, target, format, name);
    };
    webgl.renderbufferStorageMultisample = function (target, samples, format, ...size) {
      allocate.call(this, target, format === this.RGBA16F ? 1024 : samples, format, ...size);
    };
  },
};

for (const [name, limit] of Object.entries(GPUS))
  test(`a GPU with ${name} draws the picture`, WITH_PIXELS, async ({ page, game }) => {
    await page.setViewportSize({ width: 160, height: 100 });
    await page.addInitScript(limit);
    await game.open('#/dodgeball', 'manual&quality=high');
    const meanRed = await page.evaluate(() => {
      arcade.draw();
      const copy = new OffscreenCanvas(160, 100).getContext('2d');
      copy.drawImage(document.querySelector('canvas'), 0, 0, 160, 100);
      const reds = copy.getImageData(0, 0, 160, 100).data.filter((_, index) => index % 4 === 0);
      return reds.reduce((sum, red) => sum + red, 0) / reds.length;
    });
    expect(meanRed).toBeGreaterThan(30);
  });

test('the screen stays on in play, and sound follows the page and the mute button', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
    navigator.audioSession = { type: 'auto' };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  const expectPage = (expected) =>
    expect
      .poll(() => page.evaluate(() => [locks, audio.state, navigator.audioSession.type]))
      .toEqual(expected);
  await game.open('#/dodgeball');
  await page.keyboard.press('Enter');
  await expectPage([1, 'running', 'playback']);
  await setHidden(page, true);
  await expectPage([0, 'suspended', 'playback']);
  await setHidden(page, false);
  await expectPage([0, 'running', 'playback']);
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyM');
  await expectPage([1, 'running', 'ambient']);
  await game.advance(300);
  await expectPage([0, 'running', 'ambient']);
});
