// Flat out, with the bass jumping octaves.
import { onRoots, type Tune } from '../../../../../audio/music';
import { bass, hats, kick, lead, pad, sequencer, snare, WHOLE_BAR } from './band';

const ROOTS = 'A A F G A A D E';

export const MULTIBALL: Tune = {
  beatsPerMinute: 152,
  tracks: [
    kick('A2 . . . A2 . . . A2 . . . A2 . A2 .'),
    snare('. . . . A6 . . . . . . . A6 . . C7'),
    hats('A8 A8 C9 A8'),
    bass(onRoots(ROOTS, 'x1 . x2 x2 '.repeat(4))),
    sequencer(onRoots(ROOTS, 'x4 x5 x3 x4 '.repeat(4))),
    pad(onRoots('E4 E4 C4 D4 E4 E4 F4 Ab4', WHOLE_BAR)),
    lead(`
      A5 - . A5 . . G5 - A5 - C6 - B5 - G5 -   A5 - - - E5 - - - . . E5 - G5 - A5 -
      C6 - . C6 . . A5 - F5 - A5 - C6 - D6 -   B5 - - - G5 - - - D5 - - - G5 - B5 -
      A5 - . A5 . . G5 - A5 - C6 - E6 - D6 -   C6 - - - A5 - - - . . A5 - B5 - C6 -
      D6 - - A5 - - F5 - D6 - - A5 - - F6 -   E6 - - - - - - - B5 - - - Ab5 - - -`),
  ],
};
