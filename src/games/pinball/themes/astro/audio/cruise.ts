// Sixteen bars of night drive in A minor. The lead sits out the first eight.
import { held, type Tune } from '../../../../../audio/music';
import { itemAt } from '../../../../../sim/data';
import { bass, hats, kick, lead, pad, sequencer, snare } from './band';

const CHORDS = [
  { root: 'A1', octave: 'A2', notes: ['A3', 'C4', 'E4', 'B4'] },
  { root: 'F1', octave: 'F2', notes: ['A3', 'C4', 'F4', 'G4'] },
  { root: 'C2', octave: 'C3', notes: ['G3', 'C4', 'E4', 'D5'] },
  { root: 'G1', octave: 'G2', notes: ['G3', 'B3', 'D4', 'A4'] },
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

export const CRUISE: Tune = {
  beatsPerMinute: 116,
  tracks: [
    kick('A2 . . .'),
    snare('. . . . A6 . . .'),
    hats('. . A8 . . . A8 C9'),
    bass(overChords(8, ({ root, octave }) => `${root} . ${octave} ${root} . ${root} ${octave} .`)),
    sequencer(overChords(8, ({ notes }) => ARPEGGIO_ORDER.map((index) => notes[index]).join(' '))),
    ...[0, 1, 2].map((voice) => pad(overChords(16, ({ notes }) => held(itemAt(notes, voice))))),
    lead(SILENT_BAR.repeat(8) + LEAD),
  ],
};
