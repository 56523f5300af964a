// What the tunes share: instruments, and short ways to write patterns for them.
import { track, type Instrument, type Track } from '../../../audio/music';
import { noise, tone, type Voice } from '../../../audio/voices';

/** Each adds tracks to a tune, and hurries it. */
export const TENSION = { cityBurning: 0.5, lastFight: 1 };

export function strings(gain: number, cutoff: number): Instrument {
  return (pitch, seconds) =>
    [0.996, 1.005].map((detune) =>
      tone('sawtooth', pitch * detune, seconds * 3.2, gain, {
        attack: Math.min(0.3, seconds / 3),
        cutoff,
      }),
    );
}

/** A voice fades from its start, so it is given more time than its note has. */
export function pluck(
  wave: 'square' | 'sawtooth' | 'triangle',
  gain: number,
  cutoff: number,
): Instrument {
  return (pitch, seconds) => [tone(wave, pitch, seconds * 2.4, gain, { cutoff })];
}

/** The same notes again, later and fainter. */
export function echoed(instrument: Instrument, delay: number): Instrument {
  return (pitch, seconds) =>
    instrument(pitch, seconds).flatMap((voice) => [
      voice,
      { ...voice, gain: voice.gain * 0.35, delay },
    ]);
}

const DRUMS: Readonly<Record<string, Voice[]>> = {
  kick: [tone('sine', 150, 0.26, 0.4, { glideTo: 40 })],
  snare: [noise(2200, 0.2, 0.36), tone('triangle', 200, 0.1, 0.16, { glideTo: 140 })],
  hat: [noise(9000, 0.05, 0.16)],
  open: [noise(8000, 0.3, 0.13)],
  rim: [tone('square', 1700, 0.03, 0.06), noise(3500, 0.04, 0.2)],
  tom: [tone('sine', 210, 0.35, 0.26, { glideTo: 90 })],
  gong: [noise(5000, 2, 0.24, { glideTo: 1800 }), tone('sine', 70, 1.2, 0.18, { glideTo: 42 })],
};

/** One character a sixteenth: a drum's initial, or `.` to rest. Spaces only mark the bars. */
export function drums(pattern: string, fromTension = 0): Track {
  const kit = Object.entries(DRUMS);
  const steps = [...pattern.replaceAll(' ', '')].map((mark) => {
    const drum = kit.findIndex(([name]) => name.startsWith(mark));
    return drum < 0 ? null : { pitch: drum, length: 1 };
  });
  return { steps, instrument: (drum) => kit[drum]?.[1] ?? [], fromTension };
}

/**
 * Plays one figure over each chord in turn. Chords are split by commas, and a digit of the figure is a
 * place in the chord, from 1.
 */
export function overChords(
  chords: string,
  figure: string,
  instrument: Instrument,
  fromTension = 0,
): Track {
  const words = chords.split(',').flatMap((chord) => {
    const notes = chord.trim().split(' ');
    return [...figure].map((mark) => notes[Number(mark) - 1] ?? mark);
  });
  return track(words.join(' '), instrument, fromTension);
}

/** A word is a note, or `.` for a rest, and then its length in sixteenths: `A4:3`. It is 2 if left out. */
export function melody(notes: string, instrument: Instrument, fromTension = 0): Track {
  const words = notes
    .trim()
    .split(/\s+/)
    .map((word) => {
      const [name, length = 2] = word.split(':');
      return name + (name === '.' ? ' .' : ' -').repeat(Number(length) - 1);
    });
  return track(words.join(' '), instrument, fromTension);
}
