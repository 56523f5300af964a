import { filmShortRun, readClip, saveClip } from '../browser/film';
import { expect, test, WITH_PIXELS } from '../browser/fixtures';

/** Runs in the page. `sums` gets a checksum of each picture that is given to the encoder. */
function noteFrames() {
  window.sums = [];
  const { encode } = VideoEncoder.prototype;
  VideoEncoder.prototype.encode = function (frame, options) {
    const [width, height] = [frame.displayWidth, frame.displayHeight];
    const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    pen.drawImage(frame, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
    sums.push(pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0));
    encode.call(this, frame, options);
  };
}

test(
  'a clip has the same frames after other play, in another window',
  WITH_PIXELS,
  async ({ page, game }) => {
    test.setTimeout(600_000);
    await page.addInitScript(noteFrames);
    await game.open('#/dodgeball');
    async function framesOfClip() {
      await filmShortRun(page, game);
      await page.getByLabel('Size').selectOption('small');
      await game.advance(0.7);
      await saveClip(page);
      return page.evaluate(() => sums.splice(0));
    }
    const first = await framesOfClip();
    await page.setViewportSize({ width: 700, height: 500 });
    expect(await framesOfClip()).toEqual(first);
    expect(new Set(first).size).toBe(first.length);
  },
);

/** Runs in the page. */
function refuse(codecs) {
  for (const encoder of [VideoEncoder, AudioEncoder]) {
    const ask = encoder.isConfigSupported.bind(encoder);
    encoder.isConfigSupported = async (config) =>
      codecs.some((codec) => config.codec.startsWith(codec)) ? { supported: false } : ask(config);
  }
}

test('without H.264 a clip is WebM, and with no codec a message says so', async ({
  page,
  game,
}) => {
  await game.open('#/dodgeball');
  await page.evaluate(refuse, ['avc']);
  await filmShortRun(page, game);
  await page.getByLabel('Size').selectOption('small');
  const { name, bytes } = await saveClip(page);
  expect(name).toMatch(/\.webm$/);
  expect((await readClip(bytes)).codecs).toEqual(['vp9', 'opus']);

  await page.evaluate(refuse, ['vp']);
  await page.getByLabel('Size').selectOption('medium');
  await page.getByRole('button', { name: 'Save clip' }).click();
  await expect(page.getByRole('status')).toContainText('neither MP4 nor WebM');
});

test('without a sound encoder, and in a hidden tab, a clip is still saved', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => delete window.AudioEncoder);
  await game.open('#/dodgeball');
  await filmShortRun(page, game);
  await page.getByLabel('Size').selectOption('small');
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  const { name, bytes } = await saveClip(page);
  expect(name).toMatch(/\.mov$/);
  expect((await readClip(bytes)).codecs).toEqual(['avc', 'pcm-s16']);
});
