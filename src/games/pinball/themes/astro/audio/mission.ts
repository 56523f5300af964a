// A ticking clock over a bass that keeps slipping a semitone. It fills out as the time runs down.
import { onRoots, type Tune } from '../../../../../audio/music';
import { bass, hats, kick, lead, pad, sequencer, snare, WHOLE_BAR } from './band';

export const MISSION: Tune = {
  beatsPerMinute: 126,
  tracks: [
    kick('A2 . . A2 . . A2 . . . A2 . . . . .'),
    snare('. . . . . . . . . . . . A6 . . .'),
    hats('C9 . G8 .'),
    hats('. A8', 0.4),
    bass(onRoots('A A Bb A D D Eb E', 'x1 . . x1 . . x2 . x1 . . x1 . x2 x1 .')),
    pad(onRoots('E4 E4 F4 E4 F4 A4 G4 Ab4', WHOLE_BAR)),
    sequencer('A4 . . E5 . . A4 . . F5 . . E5 . D5 .'),
    sequencer('A5 A5 . .', 0.7),
    lead(`${'. '.repeat(64)}
      D5 - - F5 - - A5 - - - - - . . . .   G5 - - F5 - - D5 - - - - - . . . .
      Eb5 - - G5 - - Bb5 - - - - - . . . .   B5 - - Ab5 - - E5 - - - - - - - . .`),
  ],
};
