// Saves photos and clips from a page, and reads the files.
import { readFileSync } from 'node:fs';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { openSubmenu } from './submenu';

export async function downloadFrom(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download', { timeout: 0 }), press()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Opens the clip screen over a run in which nobody moves, which is over in a few seconds. */
export async function filmShortRun(page, game) {
  await game.play({ bot: 'idle', seed: 1, mode: 'super-senior' }, 'dodgeball');
  for (const seconds of [60, 2]) await game.advance(seconds);
  await openSubmenu(page, 'Share');
  await page.getByRole('button', { name: 'Save a clip' }).click();
  await page.getByText('The whole run').waitFor();
}

export function saveClip(page) {
  return downloadFrom(page, () => page.getByRole('button', { name: 'Save clip' }).click());
}

export async function readClip(bytes) {
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const [video, audio] = [await input.getPrimaryVideoTrack(), await input.getPrimaryAudioTrack()];
  const { packetCount: frames, averagePacketRate: rate } = await video.computePacketStats();
  return {
    size: [video.displayWidth, video.displayHeight],
    codecs: [video.codec, audio.codec],
    frames,
    rate,
    soundSeconds: await audio.computeDuration(),
  };
}

/** The loudest sample of each tenth of a second. */
export function peaksOf(page, bytes) {
  return page.evaluate(async (text) => {
    const { buffer } = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const sound = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(buffer);
    const samples = sound.getChannelData(0).map(Math.abs);
    return Array.from({ length: samples.length / 4800 }, (_, at) =>
      Math.max(...samples.subarray(at * 4800, (at + 1) * 4800)),
    );
  }, bytes.toString('base64'));
}
