// Runs in a page: renders sound offline through the real mixer, and measures it.
import { Mixer } from '../../src/audio/mixer';

export const RATE = 44_100;
/** The limiter needs a moment to settle before the first sound. */
export const START = 0.3;
const BANDS = [80, 160, 320, 640, 1280, 2560, 5120];
const SLICES = [0, 0.03, 0.08, 0.2, 0.5, 1, 2];

export function loudness(samples) {
  let sum = 0;
  for (let at = 0; at < samples.length; at++) sum += samples[at] * samples[at];
  return Math.sqrt(sum / samples.length);
}

function peakOf(samples) {
  let peak = 0;
  for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at]));
  return peak;
}

export async function render(seconds, play) {
  const context = new OfflineAudioContext(2, Math.ceil((START + seconds) * RATE), RATE);
  play(new Mixer(context));
  const buffer = await context.startRendering();
  const [left, right] = [0, 1].map((channel) =>
    buffer.getChannelData(channel).subarray(START * RATE),
  );
  return {
    buffer,
    samples: left,
    peak: Math.max(peakOf(left), peakOf(right)),
    left: loudness(left),
    right: loudness(right),
  };
}

/** How the energy is spread over pitch and time, as a unit vector, so that volume does not count. */
export async function fingerprint(buffer) {
  const cells = [];
  for (const frequency of BANDS) {
    const context = new OfflineAudioContext(1, buffer.length, RATE);
    const source = new AudioBufferSourceNode(context, { buffer });
    source
      .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: 3 }))
      .connect(context.destination);
    source.start();
    const samples = (await context.startRendering()).getChannelData(0).subarray(START * RATE);
    cells.push(
      ...SLICES.slice(1).map((end, index) =>
        loudness(samples.subarray(SLICES[index] * RATE, end * RATE)),
      ),
    );
  }
  return cells.map((cell) => cell / Math.hypot(...cells));
}

/** The strongest pitch in a short slice, in Hz. */
export function pitchAt(samples, seconds) {
  const slice = samples.subarray(seconds * RATE, (seconds + 0.04) * RATE);
  const power = (pitch) => {
    const sum = (wave) =>
      slice.reduce(
        (total, sample, at) => total + sample * wave((2 * Math.PI * pitch * at) / RATE),
        0,
      );
    return Math.hypot(sum(Math.sin), sum(Math.cos));
  };
  const pitches = Array.from({ length: 150 }, (_, step) => 200 + step * 20);
  return pitches.reduce((best, pitch) => (power(pitch) > power(best) ? pitch : best));
}
