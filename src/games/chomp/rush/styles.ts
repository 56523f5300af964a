// How each theme's board sounds: its key, its tempo, and the instrument that has the melody.
import type { Instrument } from '../../../audio/music';
import { tone, type Voice } from '../../../audio/voices';
import type { Theme } from '../rules/rush/plan';

interface Style {
  /** From B minor, in which the tune is written, and D major, in which the effects are. */
  semitones: number;
  beatsPerMinute: number;
  lead: Instrument;
}

export const STYLES: Readonly<Record<Theme, Style>> = {
  neon: {
    semitones: 0,
    beatsPerMinute: 128,
    lead: (pitch, seconds) => [tone('square', pitch, seconds * 2.4, 0.09, { cutoff: 2600 })],
  },
  // Warm brass.
  sunset: {
    semitones: -2,
    beatsPerMinute: 118,
    lead: (pitch, seconds) =>
      [0.995, 1.005].map((detune) =>
        tone('sawtooth', pitch * detune, seconds * 3, 0.07, { attack: 0.04, cutoff: 1700 }),
      ),
  },
  // Every note sags, and so does its echo.
  void: {
    semitones: -4,
    beatsPerMinute: 122,
    lead: (pitch) =>
      [0, 1].map((echo) =>
        tone('sine', pitch * 2, 0.8, echo ? 0.05 : 0.13, {
          glideTo: pitch * 1.94,
          delay: echo * 0.35,
        }),
      ),
  },
  // Glass bells.
  frost: {
    semitones: 3,
    beatsPerMinute: 132,
    lead: (pitch) => [tone('sine', pitch * 2, 1, 0.11), tone('sine', pitch * 6.02, 0.3, 0.04)],
  },
  // A harpsichord, which strikes twice.
  brass: {
    semitones: 1,
    beatsPerMinute: 136,
    lead: (pitch) => [
      tone('sawtooth', pitch, 0.4, 0.13, { cutoff: 5000 }),
      tone('sawtooth', pitch * 2, 0.25, 0.07, { cutoff: 5000, delay: 0.1 }),
    ],
  },
  // An organ, in the depths.
  abyss: {
    semitones: -1,
    beatsPerMinute: 140,
    lead: (pitch, seconds) =>
      [0.5, 1, 1.503].map((stop) =>
        tone('triangle', pitch * stop, seconds * 3.5, 0.09, { attack: 0.03 }),
      ),
  },
};

export function inKey(voices: readonly Voice[], theme: Theme): Voice[] {
  const ratio = 2 ** (STYLES[theme].semitones / 12);
  return voices.map((voice) => ({
    ...voice,
    pitch: voice.pitch * ratio,
    glideTo: voice.glideTo && voice.glideTo * ratio,
  }));
}
