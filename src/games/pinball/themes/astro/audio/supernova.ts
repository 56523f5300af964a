// The only tune in the major: an anthem over a galloping bass.
import { onRoots, type Tune } from '../../../../../audio/music';
import { bass, hats, kick, lead, pad, sequencer, snare, WHOLE_BAR } from './band';

const ROOTS = 'A E Gb D A E F G';

export const SUPERNOVA: Tune = {
  beatsPerMinute: 140,
  tracks: [
    kick('A2 . . .'),
    snare('. . . . A6 . . . . . . . A6 . A6 A6'),
    hats('C9 . A8 A8'),
    bass(onRoots(ROOTS, 'x1 . x2 x1 '.repeat(4))),
    sequencer(onRoots(ROOTS, 'x5 x4 x5 x6 '.repeat(4))),
    pad(onRoots('Db4 B3 Db4 D4 Db4 B3 C4 D4', WHOLE_BAR)),
    pad(onRoots('E4 Ab4 A4 Gb4 E4 Ab4 A4 B4', WHOLE_BAR)),
    lead(`
      E5 - - - A5 - - - B5 - Db6 - - - - -   B5 - - - - - Ab5 - E5 - - - - - . .
      Gb5 - - - A5 - - - Db6 - E6 - - - - -   D6 - - - - - Db6 - A5 - - - - - . .
      E5 - - - A5 - - - Db6 - E6 - - - - -   Ab6 - - - - - E6 - B5 - - - - - . .
      C6 - - - F6 - - - A6 - - - F6 - - -   D6 - - - G6 - - - B6 - - - - - - -`),
  ],
};
