// Bundled and run in a blank page: renders the real sounds through the real mixer, offline.
import { MUSIC } from '../../src/games/pinball/music';
import { SOUNDING_EVENTS, soundOf } from '../../src/games/pinball/sounds';
import { Mixer } from '../../src/platform/audio/mixer';
import { stepSeconds, voicesAt } from '../../src/platform/audio/music';

const RATE = 44_100;
/** The limiter needs a moment to settle before the first sound. */
const START = 0.3;
const BANDS = [80, 160, 320, 640, 1280, 2560, 5120];
const SLICES = [0, 0.03, 0.08, 0.2, 0.5, 1, 2];

const loudness = (samples) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

async function render(seconds, play) {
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

const cue = (type, more) =>
  soundOf({ type, x: 0.285, y: 0.5, index: 0, speed: 1.5, points: 0, ...more });

async function effect(type, more, isMuted = false) {
  const { buffer, peak, left, right } = await render(2, (mixer) => {
    mixer.setMuted(isMuted);
    mixer.playEffect(cue(type, more), START);
  });
  return { type, peak, left, right, fingerprint: await fingerprint(buffer) };
}

async function music(withEverything) {
  const steps = withEverything
    ? 32
    : Math.max(...MUSIC.tracks.map((track) => track.steps.length)) + 16;
  const { peak, samples } = await render(steps * stepSeconds(MUSIC), (mixer) => {
    for (let step = 0; step < steps; step++) {
      const time = START + step * stepSeconds(MUSIC);
      mixer.playMusic(voicesAt(MUSIC, step), time);
      if (withEverything && step % 8 === 0)
        for (const type of SOUNDING_EVENTS) mixer.playEffect(cue(type, { speed: 8 }), time);
    }
  });
  const seconds = Array.from({ length: Math.floor(samples.length / RATE) }, (_, second) =>
    loudness(samples.subarray(second * RATE, (second + 1) * RATE)),
  );
  return { peak, quietestSecond: Math.min(...seconds) };
}

Object.assign(window, { sound: { effect, music, types: SOUNDING_EVENTS } });
