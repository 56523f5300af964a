// The browser's optional features, as docs/browsers.md lists them, and a game that calls on them all.
import { expect } from './fixtures';
import { openSubmenu } from './submenu';

/**
 * Each is a path from `window`, with the ways in which it can fail besides being missing: reading it
 * throws, calling it throws, or the promise that it returns rejects. A member follows its object.
 */
export const OPTIONAL_FEATURES = {
  localStorage: ['unreadable'],
  'localStorage.getItem': ['throws'],
  'localStorage.setItem': ['throws'],
  'navigator.storage': ['unreadable'],
  'navigator.storage.persist': ['throws', 'rejects'],
  'navigator.serviceWorker': ['unreadable'],
  'navigator.serviceWorker.register': ['throws', 'rejects'],
  AudioContext: ['throws'],
  'AudioContext.prototype.resume': ['throws', 'rejects'],
  'AudioContext.prototype.suspend': ['throws', 'rejects'],
  'navigator.audioSession': ['unreadable'],
  'navigator.getGamepads': ['throws'],
  'pad.vibrationActuator': ['unreadable'],
  'pad.vibrationActuator.playEffect': ['throws', 'rejects'],
  'navigator.userActivation': ['unreadable'],
  'navigator.vibrate': ['throws'],
  'navigator.keyboard': ['unreadable'],
  'navigator.keyboard.getLayoutMap': ['throws', 'rejects'],
  'navigator.wakeLock': ['unreadable'],
  'navigator.wakeLock.request': ['throws', 'rejects'],
  'Element.prototype.requestFullscreen': ['throws', 'rejects'],
  'document.exitFullscreen': ['throws', 'rejects'],
  'navigator.clipboard': ['unreadable'],
  'navigator.clipboard.writeText': ['throws', 'rejects'],
  'navigator.hardwareConcurrency': [],
  'document.fonts': ['unreadable'],
  'document.fonts.load': ['throws', 'rejects'],
  Worker: ['throws'],
  indexedDB: ['unreadable'],
  'indexedDB.open': ['throws'],
  'navigator.canShare': ['throws'],
  'navigator.share': ['throws', 'rejects'],
  VideoEncoder: [],
  OfflineAudioContext: [],
};

/** Runs in the page. `met` gathers the paths whose fault the arcade has run into. */
function breakFeatures(faults) {
  window.met = new Set();
  // Headless Chromium has none of these.
  navigator.audioSession = {};
  navigator.canShare = () => true;
  navigator.share = async () => {};
  window.pad = {
    index: 0,
    id: 'Pad',
    connected: true,
    mapping: 'standard',
    timestamp: 0,
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    vibrationActuator: { playEffect: async () => 'complete' },
  };
  navigator.getGamepads = () => [pad];

  for (const [path, fault] of faults.toReversed()) {
    const names = path.replace('localStorage.', 'Storage.prototype.').split('.');
    const name = names.pop();
    const owner = names.reduce((object, each) => object[each], window);
    for (let holder = owner; holder; holder = Object.getPrototypeOf(holder)) delete holder[name];
    const refuse = function () {
      met.add(path);
      throw new DOMException(`${path} is denied`, 'SecurityError');
    };
    const descriptors = {
      unreadable: { get: refuse },
      throws: { value: refuse },
      rejects: { value: async () => refuse() },
    };
    if (fault !== 'missing') Object.defineProperty(owner, name, descriptors[fault]);
  }
}

export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}

/** `faults` are pairs of a path and a way to fail. Returns the paths that were run into. */
export async function playWithFaults(page, game, faults) {
  const isBroken = (path) => faults.some(([each]) => each === path);
  await page.addInitScript(breakFeatures, faults);
  await game.open('#/settings');
  const fullscreen = page.getByRole('checkbox', { name: 'Fullscreen' });
  await fullscreen.check();
  if (!isBroken('Element.prototype.requestFullscreen'))
    await page.waitForFunction(() => document.fullscreenElement);
  await fullscreen.uncheck();
  // Turning Rumble on by touch gives a sample of it.
  await page.getByRole('checkbox', { name: 'Rumble' }).uncheck();
  await page.evaluate(() => {
    dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' }));
    document.activeElement.click();
  });
  await setHidden(page, true);
  await setHidden(page, false);

  await page.evaluate(() => location.assign('#/dodgeball'));
  await expect.poll(game.screen).toBe('title');
  await page.keyboard.press('Enter');
  const athleteX = async () => (await game.run()).bodies.find(({ kind }) => kind === 'player').x;
  const startX = await athleteX();
  await page.keyboard.down('ArrowLeft');
  await game.advance(0.3);
  await page.keyboard.up('ArrowLeft');
  expect(await athleteX()).toBeLessThan(startX);
  // The pad that was used last rumbles at the hit.
  await page.evaluate(async () => {
    dispatchEvent(new Event('gamepadconnected'));
    for (const pressed of [true, false]) {
      pad.buttons[15].pressed = pressed;
      await arcade.advance(0.1);
    }
  });
  await game.advance(300);
  await game.draw();
  expect(await game.run()).toMatchObject({ outcome: 'lost', ranked: true });
  await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();

  await openSubmenu(page, 'Share');
  await page.getByRole('button', { name: 'Copy challenge' }).click();
  await expect(page.getByText(/Link copied|Here it is: http/)).toBeVisible();
  if (isBroken('VideoEncoder') || isBroken('OfflineAudioContext')) {
    await page.getByRole('button', { name: 'Save a clip' }).click();
    await expect(page.getByText('This browser cannot encode video')).toBeVisible();
  }
  if (isBroken('navigator.canShare') || isBroken('navigator.share')) {
    await game.play({}, 'dodgeball');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Photo' }).click();
    await page.getByLabel('Size').selectOption('hd');
    await page.getByRole('button', { name: 'Take photo' }).click();
    if (!isBroken('navigator.canShare')) await page.getByRole('button', { name: 'Share' }).click();
    await expect(page.getByText('Saved to your downloads')).toBeVisible();
  }
  if (isBroken('Worker')) {
    await game.play({}, 'dodgeball');
    await page.keyboard.press('KeyT');
    await page.locator('.lil-title', { hasText: 'Trials' }).click();
    await page.getByRole('button', { name: 'Run trials' }).click();
    await expect(page.getByText('The trials could not be run')).toBeVisible();
  }
  return page.evaluate(() => [...met]);
}
