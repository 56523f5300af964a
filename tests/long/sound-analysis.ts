// Runs in a page: renders sound offline through the real mixer, and measures it.
import { Mixer } from '../../src/audio/mixer';
import { stepSeconds, voicesAt } from '../../src/audio/music';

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
async function fingerprint(buffer) {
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
function pitchAt(samples, seconds) {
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

export async function measureEffect(type, cue, isMuted = false) {
  const { buffer, peak, left, right } = await render(2, (mixer) => {
    mixer.setMuted(isMuted);
    mixer.playEffect(cue, START);
  });
  return { type, peak, left, right, fingerprint: await fingerprint(buffer) };
}

export async function measurePitches(cue, times) {
  const { samples } = await render(1, (mixer) => mixer.playEffect(cue, START));
  return times.map((seconds) => pitchAt(samples, seconds));
}

export function lengthOf({ tracks }) {
  return Math.max(...tracks.map((track) => track.steps.length));
}

/** All of `cues` are played over it on every second beat. */
export async function measurePassage(tune, tension, { from = 0, steps, cues = [] }) {
  const { peak, samples } = await render(steps * stepSeconds(tune, tension), (mixer) => {
    for (let step = 0; step < steps; step++) {
      const time = START + step * stepSeconds(tune, tension);
      mixer.playMusic(voicesAt(tune, from + step, tension), time);
      if (step % 8 === 0) for (const cue of cues) mixer.playEffect(cue, time);
    }
  });
  const seconds = Array.from({ length: Math.floor(samples.length / RATE) }, (_, second) =>
    loudness(samples.subarray(second * RATE, (second + 1) * RATE)),
  );
  return { peak, quietestSecond: Math.min(...seconds), loudness: loudness(samples) };
}

/** In passages, since the time to render grows with the square of the length. */
export async function measureTune(tune, tension) {
  const passages = [];
  for (let from = 0; from < lengthOf(tune); from += 32)
    passages.push(await measurePassage(tune, tension, { from, steps: 32 }));
  const all = (name) => passages.map((passage) => passage[name]);
  return {
    peak: Math.max(...all('peak')),
    quietestSecond: Math.min(...all('quietestSecond')),
    loudness: Math.hypot(...all('loudness')) / Math.sqrt(passages.length),
  };
}
