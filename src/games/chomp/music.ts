// A night chase in D minor. Power adds a bright arpeggio, and match point a pulse and an alarm.
import { track, type Tune } from '../../audio/music';
import { noise, tone } from '../../audio/voices';

export const TENSION = { power: 0.35, matchPoint: 1 };

const BASS = `
  D2 . D3 D2 . D2 C3 . D2 . D3 D2 . F2 E2 .      D2 . D3 D2 . D2 C3 . D2 . A2 . Ab2 . G2 .
  Bb1 . Bb2 Bb1 . Bb1 F2 . Bb1 . Bb2 Bb1 . D2 C2 .  A1 . A2 A1 . A1 G2 . A1 . Db2 . E2 . A2 .`;
const WAIL = `
  A4 - - - - - D5 - F5 - - - E5 - D5 -   Ab4 - - - A4 - - - - - - - . . . .
  F4 - - - - - Bb4 - D5 - - - F5 - G5 -  E5 - - - - - Db5 - A4 - - - . . . .`;
const ARPEGGIO = `
  D5 A5 F5 A5 D6 A5 F5 A5 D5 A5 F5 A5 D6 A5 F5 A5   D5 A5 F5 A5 D6 A5 F5 A5 D5 A5 F5 A5 D6 A5 F5 A5
  D5 Bb5 F5 Bb5 D6 Bb5 F5 Bb5 D5 Bb5 F5 Bb5 D6 Bb5 F5 Bb5   E5 A5 G5 A5 Db6 A5 G5 A5 E5 A5 G5 A5 Db6 A5 G5 A5`;

export const MUSIC: Tune = {
  beatsPerMinute: 126,
  tracks: [
    track('B2 . . .', (pitch) => [tone('sine', pitch, 0.22, 0.55, { glideTo: 42 })]),
    track('. . . . A6 . . .', (pitch) => [noise(pitch, 0.13, 0.4)]),
    track('. . D8 .', (pitch) => [noise(pitch, 0.06, 0.2)]),
    track(BASS, (pitch, seconds) => [tone('sawtooth', pitch, seconds * 2, 0.26, { cutoff: 620 })]),
    // Two sines that beat against each other, for a ghost's waver.
    track('. '.repeat(64) + WAIL, (pitch, seconds) =>
      [pitch - 3, pitch + 3].map((each) =>
        tone('sine', each, seconds * 2.5, 0.09, { attack: 0.07 }),
      ),
    ),
    track(
      ARPEGGIO,
      (pitch) => [tone('square', pitch, 0.12, 0.04, { cutoff: 3200 })],
      TENSION.power,
    ),
    track('D8 D8 . D8', (pitch) => [noise(pitch, 0.035, 0.22)], TENSION.matchPoint),
    track(
      'D4 . . D4 . . Eb4 .',
      (pitch) => [tone('sawtooth', pitch, 0.2, 0.11, { cutoff: 1500 })],
      TENSION.matchPoint,
    ),
  ],
};
