// Sounds are data: a few oscillators and bursts of noise, each with a pitch and an envelope.
import { clamp } from '../sim/math';

export interface Shaping {
  /** The pitch at the end, in Hz. */
  glideTo?: number;
  /** Seconds before it starts, and seconds to reach its full gain. */
  delay?: number;
  attack?: number;
  /** A low-pass filter on a tone, in Hz. */
  cutoff?: number;
}

export interface Voice extends Shaping {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** In Hz. For noise, the middle of its band. */
  pitch: number;
  seconds: number;
  gain: number;
}

export interface Cue {
  voices: readonly Voice[];
  /** -1 is left and 1 is right. */
  pan: number;
  level: number;
}

/** Continuous filtered noise, whose pitch, gain and pan are set in each frame. */
export interface Hum {
  pitch: number;
  gain: number;
  pan: number;
}

type Wave = Exclude<Voice['wave'], 'noise'>;

export function tone(
  wave: Wave,
  pitch: number,
  seconds: number,
  gain: number,
  shaping?: Shaping,
): Voice {
  return { wave, pitch, seconds, gain, ...shaping };
}

export function noise(pitch: number, seconds: number, gain: number, shaping?: Shaping): Voice {
  return { wave: 'noise', pitch, seconds, gain, ...shaping };
}

export function centred(...voices: Voice[]): Cue {
  return { voices, pan: 0, level: 1 };
}

/** `side` is -1 at the field's left edge and 1 at its right. `width` is the pan at an edge. */
export function panned(voices: readonly Voice[], side: number, width: number): Cue {
  return { voices, pan: clamp(side, -1, 1) * width, level: 1 };
}

const SCALE = ['C', 'Db', 'D', 'Eb', 'E', 'F', 'Gb', 'G', 'Ab', 'A', 'Bb', 'B'];

/** The pitch of a note such as `A4` or `Eb5`. */
export function note(name: string): number {
  const semitone = SCALE.indexOf(name.slice(0, -1));
  const octave = Number(name.slice(-1));
  if (semitone < 0 || Number.isNaN(octave)) throw new Error(`"${name}" is not a note.`);
  return 440 * 2 ** (octave - 4 + (semitone - SCALE.indexOf('A')) / SCALE.length);
}

/** Notes `gap` seconds apart. A `.` is a rest. */
export function arpeggio(
  wave: Wave,
  notes: string,
  gap: number,
  seconds: number,
  gain: number,
): Voice[] {
  return notes
    .split(' ')
    .flatMap((name, index) =>
      name === '.'
        ? []
        : [tone(wave, note(name), seconds, gain, { delay: index * gap, cutoff: 5000 })],
    );
}
