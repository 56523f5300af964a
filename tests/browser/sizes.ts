import { expect } from './fixtures';

/** A small size is last, because the next screen is drawn at it. 4K has twice the text of 1080p. */
export const SIZES = [
  { width: 3840, height: 2160, hasTouch: false, leastText: 22 },
  { width: 1280, height: 720, hasTouch: false, leastText: 11 },
  { width: 844, height: 390, hasTouch: true, leastText: 11 },
  { width: 390, height: 844, hasTouch: true, leastText: 11 },
  { width: 360, height: 640, hasTouch: true, leastText: 11 },
];

/** Returns a function that turns the page into a phone's or a desktop's, with no reload. */
export async function sizesOf(page) {
  const devtools = await page.context().newCDPSession(page);
  return async ({ width, height, hasTouch }) => {
    await Promise.all([
      // Unlike `setViewportSize`, this leaves the window small, and so cheap to paint.
      devtools.send('Emulation.setDeviceMetricsOverride', {
        width,
        height,
        deviceScaleFactor: 0.25,
        mobile: false,
        dontSetVisibleSize: true,
      }),
      devtools.send('Emulation.setTouchEmulationEnabled', { enabled: hasTouch }),
    ]);
    const reached = await page.evaluate(
      async (pointerType) => {
        for (const type of ['pointerdown', 'pointerup'])
          document.body.dispatchEvent(new PointerEvent(type, { pointerType, bubbles: true }));
        await document.fonts.ready;
        // The notices make room for themselves a frame after they are measured.
        if (document.querySelector('.notices p'))
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        // The hall's tags follow its picture.
        if (document.querySelector('.waiting-tag')) {
          for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
          await arcade.advance(1);
          arcade.draw();
        }
        return [innerWidth, innerHeight, matchMedia('(pointer: coarse)').matches];
      },
      hasTouch ? 'touch' : 'mouse',
    );
    expect(reached).toEqual([width, height, hasTouch]);
  };
}
