// A whirling dance in six-eight, in D Dorian, heard through water. Near a wall a drum and a sour
// drone join in.
import { held, track, type Track, type Tune } from '../../audio/music';
import { noise, tone } from '../../audio/voices';
import { itemAt } from '../../sim/data';
import type { Waters } from './rules/puzzle/schema';

const CHORDS = [
  { bass: 'D2', fifth: 'A2', notes: ['D4', 'F4', 'A4', 'E5'] },
  { bass: 'G2', fifth: 'D3', notes: ['D4', 'G4', 'B4', 'D5'] },
  { bass: 'F2', fifth: 'C3', notes: ['C4', 'F4', 'A4', 'E5'] },
  { bass: 'C2', fifth: 'G2', notes: ['C4', 'E4', 'G4', 'D5'] },
];
const WHIRL = [0, 1, 2, 3, 2, 1];
const SILENT_BAR = '. '.repeat(12);
const LEAD = `
  A5 - - - D6 - C6 - A5 - F5 -   E5 - F5 - G5 - A5 - - - - -
  B5 - - - G5 - B5 - D6 - B5 -   A5 - G5 - E5 - G5 - - - . .
  A5 - - - C6 - E6 - - - C6 -    D6 - C6 - A5 - F5 - - - G5 -
  E5 - - - G5 - C6 - G5 - E5 -   D5 - - - - - - - . . . .`;

/** Two bars on each chord. */
function overChords(bar: (chord: (typeof CHORDS)[number]) => string): string {
  return CHORDS.map((chord) => `${bar(chord)} `.repeat(2)).join('');
}

export const MUSIC: Tune = {
  beatsPerMinute: 104,
  tracks: [
    track(
      overChords(({ bass, fifth }) => `${bass} - - - - - ${fifth} - - - ${bass} -`),
      (pitch, seconds) => [tone('triangle', pitch, seconds * 1.8, 0.42, { attack: 0.015 })],
    ),
    track(
      overChords(({ notes }) => WHIRL.map((index) => `${notes[index]} .`).join(' ')),
      (pitch) => [tone('sine', pitch, 0.55, 0.13), tone('sine', pitch * 4, 0.09, 0.025)],
    ),
    ...[0, 2].map((voice) =>
      track(
        overChords(({ notes }) => held(itemAt(notes, voice), 12)),
        (pitch, seconds) => [
          tone('sawtooth', pitch / 2, seconds * 2, 0.06, { attack: 0.8, cutoff: 650 }),
        ],
      ),
    ),
    track('D3 . . . . . A3 . . . A3 .', (pitch) => [
      tone('sine', pitch, 0.18, 0.22, { glideTo: pitch / 2 }),
    ]),
    track(SILENT_BAR.repeat(8) + LEAD, (pitch, seconds) => [
      tone('sine', pitch, seconds * 2.2, 0.11, { attack: 0.04 }),
      tone('triangle', pitch * 0.502, seconds * 2.2, 0.06, { attack: 0.07 }),
    ]),
    track('A7 . A7 A7 A7 .', (pitch) => [noise(pitch, 0.05, 0.2)], 0.3),
    track(
      'D3 Eb3',
      (pitch) => [tone('sawtooth', pitch, 0.16, 0.14, { attack: 0.02, cutoff: 900 })],
      0.6,
    ),
  ],
};

/** Puzzles take it slower, and lower as the water deepens. */
const ARRANGEMENTS: Record<Waters, { beatsPerMinute: number; semitones: number }> = {
  lagoon: { beatsPerMinute: 92, semitones: 5 },
  kelp: { beatsPerMinute: 80, semitones: 0 },
  wreck: { beatsPerMinute: 70, semitones: -5 },
  abyss: { beatsPerMinute: 56, semitones: -7 },
};

export function puzzleMusic(waters: Waters): Tune {
  const { beatsPerMinute, semitones } = ARRANGEMENTS[waters];
  const tracks = MUSIC.tracks.map((each): Track => ({
    ...each,
    instrument: (pitch, seconds) => each.instrument(pitch * 2 ** (semitones / 12), seconds),
  }));
  return { beatsPerMinute, tracks };
}
