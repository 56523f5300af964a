// Sixteen bars of night drive in A minor. The lead sits out the first eight.
import { track, type Tune } from '../../platform/audio/music';
import { noise, tone } from '../../platform/audio/voices';

const CHORDS = [
  { bass: 'A1', octave: 'A2', notes: ['A3', 'C4', 'E4', 'B4'] },
  { bass: 'F1', octave: 'F2', notes: ['A3', 'C4', 'F4', 'G4'] },
  { bass: 'C2', octave: 'C3', notes: ['G3', 'C4', 'E4', 'D5'] },
  { bass: 'G1', octave: 'G2', notes: ['G3', 'B3', 'D4', 'A4'] },
];
const ARPEGGIO_ORDER = [0, 1, 2, 3, 2, 1, 3, 2];
const SILENT_BAR = '. '.repeat(16);
const LEAD = `
  E5 - - - - - A5 - G5 - E5 - D5 - E5 -   - - - - - - - - . . . . C5 - D5 -
  C5 - - - - - F5 - E5 - C5 - A4 - C5 -   - - - - - - - - . . . . A4 - C5 -
  G5 - - - - - E5 - G5 - C6 - B5 - G5 -   - - - - E5 - - - - - - - . . . .
  D5 - - - - - G5 - A5 - B5 - A5 - G5 -   D5 - - - - - - - B4 - - - - - . .`;

/** Two bars on each chord, from a figure of `steps` sixteenths. */
function overChords(steps: number, figure: (chord: (typeof CHORDS)[number]) => string): string {
  return CHORDS.map((chord) => `${figure(chord)} `.repeat(32 / steps)).join('');
}

export const MUSIC: Tune = {
  beatsPerMinute: 116,
  tracks: [
    track('A2 . . .', (pitch) => [tone('sine', pitch * 1.2, 0.2, 0.55, { glideTo: 42 })]),
    track('. . . . A6 . . .', (pitch) => [noise(pitch, 0.16, 0.4)]),
    track('. . A8 . . . A8 C9', (pitch) => [noise(pitch, 0.04, 0.14)]),
    track(
      overChords(8, ({ bass, octave }) => `${bass} . ${octave} ${bass} . ${bass} ${octave} .`),
      (pitch) => [tone('sawtooth', pitch, 0.22, 0.3, { cutoff: 520 })],
    ),
    track(
      overChords(8, ({ notes }) => ARPEGGIO_ORDER.map((index) => notes[index]).join(' ')),
      (pitch) => [tone('square', pitch, 0.18, 0.05, { cutoff: 1700 })],
    ),
    ...[0, 1, 2].map((voice) =>
      track(
        overChords(16, ({ notes }) => `${notes[voice]}${' -'.repeat(15)}`),
        (pitch, seconds) => [
          tone('sawtooth', pitch, seconds * 1.9, 0.05, { attack: 0.7, cutoff: 900 }),
        ],
      ),
    ),
    track(SILENT_BAR.repeat(8) + LEAD, (pitch, seconds) => [
      tone('triangle', pitch, seconds * 2, 0.16, { attack: 0.02 }),
      tone('sawtooth', pitch * 1.004, seconds * 2, 0.04, { attack: 0.04, cutoff: 2400 }),
    ]),
  ],
};
