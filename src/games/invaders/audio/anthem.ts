// A slow anthem in C minor with no drums, because the formation's march is the beat.
import { held, track, type Tune } from '../../../audio/music';
import { noise, tone } from '../../../audio/voices';
import { strings, TENSION } from './instruments';

const HALF_BAR = 8;

const HORN = `
  G4 - - - - - C5 - Eb5 - - - D5 - C5 -   C5 - - - - - - - Ab4 - - - . . . .
  Bb4 - - - - - Eb5 - G5 - - - F5 - Eb5 -   D5 - - - - - - - B4 - - - . . . .`;
const STARS = `
  C5 . G5 . Eb6 . G5 . C6 . G5 . Eb5 . G5 .   C5 . Ab5 . Eb6 . Ab5 . C6 . Ab5 . Eb5 . Ab5 .
  Bb4 . G5 . Eb6 . G5 . Bb5 . G5 . Eb5 . G5 .   B4 . G5 . D6 . G5 . B5 . G5 . D5 . G5 .`;

export const ANTHEM: Tune = {
  beatsPerMinute: 96,
  tracks: [
    track(held('C2 C2 Ab1 Ab1 Eb2 Eb2 G1 G1', HALF_BAR), strings(0.13, 320)),
    track(held('G3 Eb3 Eb3 C3 G3 Bb3 D3 B2', HALF_BAR), strings(0.05, 1000)),
    track(STARS, (pitch) => [tone('sine', pitch, 0.45, 0.06)]),
    track('. '.repeat(64) + HORN, strings(0.05, 1900)),
    track(
      'C3 C3 . C3 C3 . C3 Db3',
      (pitch) => [tone('sawtooth', pitch, 0.14, 0.12, { cutoff: 900 })],
      TENSION.cityBurning,
    ),
    track(
      'C3 . . C3 . . G2 .',
      (pitch) => [tone('sine', pitch, 0.4, 0.5, { glideTo: 50 }), noise(900, 0.1, 0.25)],
      TENSION.lastFight,
    ),
  ],
};
