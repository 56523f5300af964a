// A shanty in D Dorian, whose bass rolls in threes against a straight beat.
import type { Tune } from '../../../audio/music';
import { tone, type Voice } from '../../../audio/voices';
import { drums, melody, overChords, pluck, strings, TENSION } from './instruments';

/** Each is a bass note, its octave, and three notes above. */
const [DM, F, C, G, AM] = [
  'D2 D3 A3 D4 F4',
  'F2 F3 A3 C4 F4',
  'C2 C3 G3 C4 E4',
  'G1 G2 G3 B3 D4',
  'A1 A2 A3 C4 E4',
];
const CHORDS = [DM, DM, F, C, DM, G, AM, DM, F, C, G, DM, F, C, G, AM].join();

const VERSE = `
  D5:3 A4:3 D5 F5:3 E5:3 D5   A5:6 G5 F5 E5 D5:4   C5:3 F5:3 A5 C6:4 A5:4   G5:6 E5 C5:4 . E5
  D5:3 A4:3 D5 F5:3 G5:3 A5   B5:6 A5 G5:4 D5:4   E5:3 A5:3 G5 E5:4 C5 E5   D5:10 .:6`;
const CHORUS = `
  A5:4 C6:6 A5 G5 F5   G5:4 E5:8 C5 E5   D5:3 G5:3 B5 D6:4 B5:4   A5:10 . F5 G5
  A5:4 C6:6 D6 C6 A5   G5:3 C6:3 G5 E5:6 G5   B5:3 A5:3 G5 D5:4 G5:4   E5:10 .:6`;

/** Two reeds an octave apart and a little out of tune. */
function accordion(pitch: number, seconds: number): Voice[] {
  return [1, 0.503].map((ratio) =>
    tone('square', pitch * ratio, seconds * 3, 0.06, { attack: 0.03, cutoff: 2200 }),
  );
}

export const HARBOUR_TUNE: Tune = {
  beatsPerMinute: 112,
  tracks: [
    overChords(CHORDS, '1-.1-.2.1-.1-.2.', pluck('sawtooth', 0.22, 480)),
    overChords(CHORDS, '..4...5...4..35.', pluck('triangle', 0.15, 3000)),
    overChords(CHORDS, '3-------5-------', strings(0.035, 1100)),
    // Every other time round, the verse is left to the band.
    melody(`.:128 ${CHORUS} ${VERSE} ${CHORUS}`, accordion),
    melody(`${VERSE} .:384`, (pitch) => [tone('sine', pitch, 0.8, 0.11)]),
    drums('k.h.s.hkk.h.s.h. k.h.s.hkk.h.s.o. k.h.s.hkk.h.s.h. k.h.s.hkk.s.stt.'),
    overChords(CHORDS, '3454345434543454', pluck('sawtooth', 0.06, 2000), TENSION.cityBurning),
    drums('.h.h.h.h.h.r.hrh', TENSION.cityBurning),
    overChords(CHORDS, '2--2--2-..2-3-2-', strings(0.07, 1300), TENSION.lastFight),
    drums('g.....t.....t.t. ..t...t...t.tttt', TENSION.lastFight),
  ],
};
