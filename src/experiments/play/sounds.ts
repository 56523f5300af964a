import { arpeggio, centred, noise, note, tone, type Cue } from '../../audio/voices';

/** A run up to a held chord. A better medal's climbs further. */
const FANFARES = [
  { climb: 'C5 E5', chord: 'C5 G5' },
  { climb: 'C5 E5 G5', chord: 'E5 G5 C6' },
  { climb: 'C5 E5 G5 C6 . G5', chord: 'C5 G5 C6 E6' },
];
const GAP = 0.09;

/** A tick that rises by an octave along the slider. */
export function knobSound(share: number): Cue {
  return centred(tone('triangle', note('A4') * 2 ** share, 0.04, 0.1));
}

export function verdictSound(medal: number): Cue {
  const fanfare = FANFARES[medal - 1];
  if (!fanfare) return centred(...arpeggio('triangle', 'Eb4 Bb3', 0.11, 0.24, 0.24));
  const delay = fanfare.climb.split(' ').length * GAP;
  return centred(
    ...arpeggio('square', fanfare.climb, GAP, 0.16, 0.09),
    ...fanfare.chord.split(' ').map((name) => tone('triangle', note(name), 1.1, 0.13, { delay })),
    tone('sine', note('C3'), 0.6, 0.25, { delay }),
    noise(7000, 0.3 * medal, 0.08, { delay }),
  );
}
