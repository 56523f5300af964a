// The pep band, in B flat, over the murmur of the stands. A crowded court adds the snare line.
import { track, type Tune } from '../../audio/music';
import { noise, tone, type Voice } from '../../audio/voices';

const BASS = `
  Bb1 - . Bb1 . . F2 . Ab2 - . F2 . Eb2 F2 .    Bb1 - . Bb1 . . F2 . Ab2 . Bb2 . Ab2 . F2 .
  Eb2 - . Eb2 . . Bb2 . Db3 - . Bb2 . Ab2 Bb2 .  F2 - . F2 . . C3 . Eb2 - . Eb2 . Db2 C2 .`;
const SILENT_BAR = '. '.repeat(16);
const TRUMPETS = `
  . . F4 . Bb4 - . D5 . . F5 - - . D5 .   Eb5 . D5 . Bb4 - - - . . . . . . . .
  . . G4 . Bb4 - . Eb5 . . G5 - - . Eb5 .  F5 - . F5 . Eb5 . C5 Bb4 - - - . . . .`;
const STABS = `
  . . . . D4 . . . . . D4 . . . . .   . . . . D4 . . . . . . . D4 . D4 .
  . . . . G4 . . . . . G4 . . . . .   . . . . A4 . . . . . G4 . . . . .`;

/** Two players, not quite in tune. */
export function brass(gain: number, cutoff: number): (pitch: number, seconds: number) => Voice[] {
  return (pitch, seconds) =>
    [0.997, 1.004].map((detune) =>
      tone('sawtooth', pitch * detune, seconds * 2.4, gain, { attack: 0.025, cutoff }),
    );
}

export const MUSIC: Tune = {
  beatsPerMinute: 124,
  tracks: [
    track('A2 . . . . . A2 . A2 . . A2 . . . .', (pitch) => [
      tone('sine', pitch, 0.24, 0.55, { glideTo: 45 }),
    ]),
    track('. . . . F6 . . .', (pitch) => [
      noise(pitch, 0.09, 0.4),
      noise(pitch * 1.4, 0.14, 0.25, { delay: 0.012 }),
    ]),
    track(BASS, brass(0.16, 430)),
    track(STABS, brass(0.05, 1500)),
    track(SILENT_BAR.repeat(4) + TRUMPETS, brass(0.06, 2800)),
    track('C5 - - - - - G5 - - - - E5 - - - -', (pitch, seconds) => [
      noise(pitch, seconds * 4, 0.2, { attack: seconds }),
    ]),
    track('C8 . C8 C8 . . C8 . C8 C8 C8 . . C8 C8 C8', (pitch) => [noise(pitch, 0.05, 0.22)], 0.3),
    track(
      'Bb5 . . Bb5 . . Bb5 .',
      (pitch) => [tone('square', pitch, 0.09, 0.05, { cutoff: 2600 })],
      0.6,
    ),
  ],
};
