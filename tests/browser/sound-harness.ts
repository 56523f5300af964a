// Bundled and run in a blank page: renders the real sounds through the real mixer, offline.
import { MUSIC as chompMusic } from '../../src/games/chomp/music';
import * as chomp from '../../src/games/chomp/sounds';
import { MUSIC as dodgeballMusic } from '../../src/games/dodgeball/music';
import * as dodgeball from '../../src/games/dodgeball/sounds';
import { MUSIC as invadersMusic } from '../../src/games/invaders/music';
import * as invaders from '../../src/games/invaders/sounds';
import { TUNES } from '../../src/games/pinball/music';
import { rollingOf } from '../../src/games/pinball/rolling';
import * as pinball from '../../src/games/pinball/sounds';
import { MUSIC as spinnerMusic } from '../../src/games/spinner/music';
import * as spinner from '../../src/games/spinner/sounds';
import { Mixer } from '../../src/audio/mixer';
import { stepSeconds, voicesAt } from '../../src/audio/music';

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

/** `usual` is an ordinary event of the game, and `hardest` what makes one loudest. */
function bench({ soundOf, SOUNDING_EVENTS: types }, usualTune, usual, hardest) {
  const cue = (type, more) => soundOf({ type, ...usual, ...more });

  async function effect(type, more, isMuted = false) {
    const { buffer, peak, left, right } = await render(2, (mixer) => {
      mixer.setMuted(isMuted);
      mixer.playEffect(cue(type, more), START);
    });
    return { type, peak, left, right, fingerprint: await fingerprint(buffer) };
  }

  async function pitches(type, more, times) {
    const { samples } = await render(1, (mixer) => mixer.playEffect(cue(type, more), START));
    return times.map((seconds) => pitchAt(samples, seconds));
  }

  async function music(withEverything, tune = usualTune) {
    const tension = Number(withEverything);
    const steps = withEverything
      ? 32
      : Math.max(...tune.tracks.map((track) => track.steps.length)) + 16;
    const { peak, samples } = await render(steps * stepSeconds(tune, tension), (mixer) => {
      for (let step = 0; step < steps; step++) {
        const time = START + step * stepSeconds(tune, tension);
        mixer.playMusic(voicesAt(tune, step, tension), time);
        if (withEverything && step % 8 === 0)
          for (const type of types) mixer.playEffect(cue(type, hardest), time);
      }
    });
    const seconds = Array.from({ length: Math.floor(samples.length / RATE) }, (_, second) =>
      loudness(samples.subarray(second * RATE, (second + 1) * RATE)),
    );
    return { peak, quietestSecond: Math.min(...seconds) };
  }

  return { types, effect, pitches, music };
}

/** A ball that rolls for half a second, after which no frame steers the sound. */
async function rolling(ball) {
  const hum = rollingOf({ balls: [{ place: 'playfield', x: 0.285, vx: 0, vy: 0, ...ball }] });
  const { samples, left, right } = await render(1.5, (mixer) => {
    for (let frame = 0; frame < 30; frame++) mixer.steerHum(hum, START + frame / 60);
  });
  const during = loudness(samples.subarray(0.1 * RATE, 0.5 * RATE));
  return { during, after: loudness(samples.subarray(1.3 * RATE)), left, right };
}

window.sound = {
  chomp: bench(chomp, chompMusic, { x: 0, y: 0, look: 1, strength: 0.5 }, { strength: 1 }),
  dodgeball: bench(dodgeball, dodgeballMusic, { x: 0, y: 0, strength: 0.5 }, { strength: 1 }),
  invaders: bench(invaders, invadersMusic, { x: 0, y: 9, index: 1, amount: 1, points: 0 }, {}),
  pinball: bench(
    pinball,
    TUNES.cruise,
    { x: 0.285, y: 0.5, index: 0, speed: 1.5, points: 0 },
    { speed: 8 },
  ),
  spinner: bench(
    spinner,
    spinnerMusic,
    { x: 0, y: 0, colour: 0, strength: 0.5, bubbles: [{}, {}, {}] },
    { strength: 1, bubbles: Array.from({ length: 40 }) },
  ),
};

Object.assign(window.sound.pinball, {
  rolling,
  tune: (name) => window.sound.pinball.music(false, TUNES[name]),
});
