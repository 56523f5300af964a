// Bells and echoes in F Lydian, over a beat at half speed. The bleeps loop in sevens, so they drift.
import type { Tune } from '../../../audio/music';
import { tone, type Voice } from '../../../audio/voices';
import { drums, echoed, melody, overChords, pluck, strings, TENSION } from './instruments';

const BEATS_PER_MINUTE = 100;
const DOTTED_EIGHTH = 45 / BEATS_PER_MINUTE;

/** Each is a bass note and four notes above. */
const [F, G, EM, AM, DM, C] = [
  'F2 A3 C4 E4 A4',
  'F2 G3 B3 D4 G4',
  'E2 G3 B3 D4 G4',
  'A1 A3 C4 E4 B4',
  'D2 A3 C4 F4 A4',
  'C2 G3 B3 E4 G4',
];
const CHORDS = [F, G, F, G, EM, AM, DM, G, AM, F, C, G, AM, F, DM, EM].join();

const BELLS = `
  A5:6 E6:6 C6:4   B5:12 G5:4   A5:6 E6:6 F6:4   D6:8 B5:8
  G5:6 B5:6 E6:4   C6:6 B5 A5:8   F5:4 A5:4 C6:4 E6:4   D6:16 .:128`;
const WHISTLE = `.:128
  E5:8 A5:4 B5:4   C6:12 A5:4   G5:6 E5:6 B5:4   B5:8 D6:8
  E6:8 C6:4 B5:4   A5:6 C6:6 E6:4   F6:6 E6 D6:4 A5:4   B5:16`;

function bell(pitch: number): Voice[] {
  return [tone('sine', pitch, 1.6, 0.13), tone('sine', pitch * 3.01, 0.4, 0.035)];
}

function whistle(pitch: number, seconds: number): Voice[] {
  return [1, 1.006].map((ratio) =>
    tone('triangle', pitch * ratio, seconds * 2.6, 0.07, { attack: 0.12 }),
  );
}

export const MOON_TUNE: Tune = {
  beatsPerMinute: BEATS_PER_MINUTE,
  tracks: [
    overChords(CHORDS, '1-----1-..1---1.', pluck('triangle', 0.28, 600)),
    overChords(CHORDS, '2.3.4.5.4.3.5.4.', echoed(pluck('square', 0.05, 1300), DOTTED_EIGHTH)),
    overChords(CHORDS, '4---------------', strings(0.035, 800)),
    melody(BELLS, echoed(bell, DOTTED_EIGHTH)),
    melody(WHISTLE, whistle),
    melody('E7:3 B6:4 .:7 A6:3 E7:11', (pitch) => [tone('sine', pitch, 0.12, 0.035)]),
    drums('k..h..k.s..h..h. k..h..k.s..r.r.h k..h..k.s..h..h. k..h.kk.s..r.o..'),
    overChords(CHORDS, '.1.1.11..1.1.111', pluck('sawtooth', 0.14, 900), TENSION.cityBurning),
    drums('.hh.rh.h.hh.r..h', TENSION.cityBurning),
    overChords(CHORDS, '5-.5-.4-5-.5-.32', pluck('sawtooth', 0.11, 2800), TENSION.lastFight),
    drums('g...k.....k.k... ....k...t.t.k.ss', TENSION.lastFight),
  ],
};
