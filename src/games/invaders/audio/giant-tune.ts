// A galloping riff in E Phrygian under heavy drums, with horns that climb out of it.
import type { Tune } from '../../../audio/music';
import { noise, tone, type Voice } from '../../../audio/voices';
import { drums, melody, overChords, pluck, strings, TENSION } from './instruments';

/** Each is a bass note, the step above it, and three notes above. */
const [EM, F, DM, C, AM, G] = [
  'E2 F2 E4 G4 B4',
  'F2 G2 F4 A4 C5',
  'D2 E2 D4 F4 A4',
  'C2 D2 E4 G4 C5',
  'A1 B1 E4 A4 C5',
  'G1 A1 D4 G4 B4',
];
const CHORDS = [EM, EM, F, EM, EM, C, DM, F, AM, G, F, EM, AM, G, F, F].join();

const HORNS = `
  E4:6 B4:6 A4 G4   B4:12 .:4   C5:6 A4:6 F4:4   G4:3 F4:3 E4:10
  E4:6 B4:6 D5:4   E5:8 C5:4 G4:4   A4:6 D5:6 F5:4   E5:4 C5:4 A4:8
  A4:3 C5:3 E5 A5:8   G5:6 D5:6 B4:4   C5:3 F5:3 A5 G5:4 F5:4   E5:12 B4:4
  C5:3 E5:3 A5 C6:8   B5:6 G5:6 D5:4   A5:8 G5:4 F5:4   F5:12 .:4`;

/** A root and its fifth. */
function powerChord(pitch: number, seconds: number): Voice[] {
  return [1, 1.5].map((ratio) =>
    tone('sawtooth', pitch * ratio, seconds * 2.4, 0.13, { cutoff: 700 }),
  );
}

function wind(pitch: number): Voice[] {
  return [noise(pitch, 5, 0.14, { glideTo: pitch * 3, attack: 2 })];
}

export const GIANT_TUNE: Tune = {
  beatsPerMinute: 122,
  tracks: [
    overChords(CHORDS, '1-111-111-112-1-', powerChord),
    overChords(CHORDS, '3..5..4.3..5..4.', pluck('triangle', 0.12, 3000)),
    melody(HORNS, strings(0.07, 2100)),
    melody('E4:48 B4:48', wind),
    drums('k.hks.h.k.kts.h. k.hks.h.k.kts.o. k.hks.h.k.kts.h. k.hks.h.ttt.stst'),
    overChords(CHORDS, '5-4-5-4-5-4-5-3-', pluck('square', 0.05, 2400), TENSION.cityBurning),
    drums('.h...h.h.h...hrr', TENSION.cityBurning),
    melody(HORNS, (pitch, seconds) => strings(0.04, 4000)(pitch * 2, seconds), TENSION.lastFight),
    drums('g.k...kk......kk ..k...kk..t...kk', TENSION.lastFight),
  ],
};
