// Fingers through Chromium's own touch emulation, and gamepads that a test holds.

export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = async (type, touchPoints) => {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Moves are delivered with the next frame.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
  };
  const put = (type) => (id, x, y) => send(type, [...down.set(id, { id, x, y }).values()]);
  const land = put('touchStart');
  return {
    session,
    land,
    move: put('touchMove'),
    async landOn(id, locator) {
      const { x, y, width, height } = await locator.boundingBox();
      await land(id, x + width / 2, y + height / 2);
      return down.get(id);
    },
    async tap(id, locator) {
      await this.landOn(id, locator);
      await this.lift(id);
    },
    async lift(id) {
      await send('touchEnd', [down.get(id)]);
      down.delete(id);
    },
  };
}

const BUTTONS = 'A B X Y LB RB LT RT Back Start LS RS Up Down Left Right'.split(' ');

/** Call before the page opens. */
export async function gamepadsOn(page) {
  await page.addInitScript(() => {
    window.pads = [null, null, null, null];
    window.rumbles = [];
    navigator.getGamepads = () => [...pads];
  });
  return async function plugIn(index) {
    await page.evaluate((at) => {
      pads[at] = {
        index: at,
        connected: true,
        mapping: 'standard',
        timestamp: 0,
        axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
        vibrationActuator: { playEffect: async (_, effect) => rumbles.push([at, effect]) },
      };
      window.dispatchEvent(new Event('gamepadconnected'));
    }, index);
    const hold = (name, pressed = true) =>
      page.evaluate(
        ([at, button, isDown]) => {
          pads[at].buttons[button].pressed = isDown;
          return arcade.advance(1 / 60);
        },
        [index, BUTTONS.indexOf(name), pressed],
      );
    return {
      hold,
      async press(...names) {
        for (const name of names) for (const pressed of [true, false]) await hold(name, pressed);
      },
      /** With y up. */
      tilt: (x, y) =>
        page.evaluate(([at, axes]) => void (pads[at].axes = axes), [index, [x, -y, 0, 0]]),
      unplug: () =>
        page.evaluate((at) => {
          pads[at] = null;
          window.dispatchEvent(new Event('gamepaddisconnected'));
        }, index),
    };
  };
}
