import { itemAt } from '../sim/data';
import { clamp } from '../sim/math';
import { between, seeded } from '../sim/random';
import type { Cue, Hum, Voice } from './voices';

const MUSIC_LEVEL = 0.3;
const EFFECTS_LEVEL = 0.8;
const REVERB_LEVEL = 0.22;
const REVERB_SECONDS = 1.1;
const SHORTEST_ATTACK = 0.002;
/** An exponential fade cannot reach zero, so it ends at this share of its peak. */
const FADED = 0.004;
/** Effects share this many panners on each side, and one in the middle: a node is slow to make. */
const PAN_STEPS = 5;
const CEILING = 0.95;
/** How quickly the hum follows, and how long it lasts unless it is steered again, in seconds. */
const HUM = { lag: 0.03, lasts: 0.2 };

interface Instrument {
  source: AudioScheduledSourceNode;
  pitch: AudioParam;
  /** The last node of its chain, which feeds the envelope. */
  last: AudioNode;
}

/** Turns voices into Web Audio nodes. It takes any context, so tests render it offline. */
export class Mixer {
  private readonly effects: GainNode;
  private readonly music: GainNode;
  private readonly master: GainNode;
  private readonly panners: StereoPannerNode[];
  private readonly noise: AudioBuffer;
  private hum: Record<keyof Hum, AudioParam> | null = null;

  constructor(private readonly context: BaseAudioContext) {
    this.noise = noiseBuffer(context, 1, 2, () => 1);
    this.effects = new GainNode(context, { gain: EFFECTS_LEVEL });
    this.music = new GainNode(context, { gain: MUSIC_LEVEL });
    this.master = new GainNode(context);
    this.panners = Array.from(
      { length: 2 * PAN_STEPS + 1 },
      (_, place) => new StereoPannerNode(context, { pan: place / PAN_STEPS - 1 }),
    );
    for (const panner of this.panners) panner.connect(this.effects);
    const room = new ConvolverNode(context, {
      buffer: noiseBuffer(context, 2, REVERB_SECONDS, (share) => (1 - share) ** 4),
    });
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -9,
      knee: 6,
      ratio: 20,
      attack: 0.001,
      release: 0.15,
    });
    // The compressor lets the start of a sudden peak through. This rounds that off.
    const ceiling = new WaveShaperNode(context, {
      curve: Float32Array.from(
        { length: 1025 },
        (_, index) => CEILING * Math.tanh(index / 200 - 2.56),
      ),
    });
    for (const bus of [this.effects, this.music]) {
      bus.connect(limiter);
      bus.connect(room);
    }
    room.connect(new GainNode(context, { gain: REVERB_LEVEL })).connect(limiter);
    // A shaper cuts flat whatever is over 1, so its input is halved and its curve spans twice as much.
    limiter.connect(new GainNode(context, { gain: 0.5 })).connect(ceiling);
    ceiling.connect(this.master).connect(context.destination);
  }

  setMuted(muted: boolean): void {
    this.master.gain.setTargetAtTime(muted ? 0 : 1, this.context.currentTime, 0.01);
  }

  /** Each from 0 to 1. Squared, because a linear volume is heard to change only near zero. */
  setVolumes(music: number, effects: number): void {
    this.music.gain.value = MUSIC_LEVEL * music * music;
    this.effects.gain.value = EFFECTS_LEVEL * effects * effects;
  }

  playEffect({ voices, pan, level }: Cue, time: number): void {
    const panner = itemAt(this.panners, Math.round((clamp(pan, -1, 1) + 1) * PAN_STEPS));
    for (const voice of voices) this.play(voice, level, time, panner);
  }

  playMusic(voices: readonly Voice[], time: number): void {
    for (const voice of voices) this.play(voice, 1, time, this.music);
  }

  steerHum({ pitch, gain, pan }: Hum, time: number): void {
    const hum = (this.hum ??= this.startHum());
    hum.pitch.setTargetAtTime(pitch, time, HUM.lag);
    hum.pan.setTargetAtTime(pan, time, HUM.lag);
    hum.gain.cancelScheduledValues(time);
    hum.gain.setTargetAtTime(gain, time, HUM.lag);
    hum.gain.setTargetAtTime(0, time + HUM.lasts, HUM.lag);
  }

  private startHum(): Record<keyof Hum, AudioParam> {
    const { context } = this;
    const source = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 2.5 });
    const level = new GainNode(context, { gain: 0 });
    const panner = new StereoPannerNode(context);
    source.connect(band).connect(level).connect(panner).connect(this.effects);
    source.start();
    return { pitch: band.frequency, gain: level.gain, pan: panner.pan };
  }

  private play(voice: Voice, level: number, time: number, output: AudioNode): void {
    const { context } = this;
    const start = time + (voice.delay ?? 0);
    const end = start + voice.seconds;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(
      voice.gain * level,
      start + (voice.attack ?? SHORTEST_ATTACK),
    );
    envelope.gain.exponentialRampToValueAtTime(voice.gain * level * FADED, end);

    const { source, pitch, last } = this.instrumentFor(voice);
    pitch.setValueAtTime(voice.pitch, start);
    if (voice.glideTo) pitch.exponentialRampToValueAtTime(voice.glideTo, end);

    last.connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
  }

  /** Noise takes its pitch from a filter. A tone has a filter only if it asks for one. */
  private instrumentFor({ wave, cutoff }: Voice): Instrument {
    const { context } = this;
    if (wave === 'noise') {
      const source = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
      const band = new BiquadFilterNode(context, { type: 'bandpass' });
      return { source, pitch: band.frequency, last: source.connect(band) };
    }
    const source = new OscillatorNode(context, { type: wave });
    const last = cutoff
      ? source.connect(new BiquadFilterNode(context, { frequency: cutoff }))
      : source;
    return { source, pitch: source.frequency, last };
  }
}

function noiseBuffer(
  context: BaseAudioContext,
  channels: number,
  seconds: number,
  envelope: (share: number) => number,
): AudioBuffer {
  const length = Math.round(seconds * context.sampleRate);
  const buffer = context.createBuffer(channels, length, context.sampleRate);
  const random = seeded(1);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let index = 0; index < length; index++) {
      samples[index] = between(random, -1, 1) * envelope(index / length);
    }
  }
  return buffer;
}
