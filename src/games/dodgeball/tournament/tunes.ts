// A tune for each venue. All keep to the notes of B flat, so that the effects fit them.
import { held, track, type Instrument, type Track, type Tune } from '../../../audio/music';
import { noise, tone } from '../../../audio/voices';
import { brass } from '../music';
import type { Venue } from '../rules/tournament/plan';

/** Each adds tracks to a tune, and hurries it. */
export const TENSION = { champion: 0.3, lastLife: 0.6 };

const kick: Instrument = (pitch) => [tone('sine', pitch, 0.26, 0.5, { glideTo: 44 })];
const tom: Instrument = (pitch) => [tone('sine', pitch, 0.3, 0.3, { glideTo: pitch / 2 })];

function rattle(seconds: number, gain: number): Instrument {
  return (pitch) => [noise(pitch, seconds, gain)];
}

/** A melody rests for as long as it has played, so that a long match does not wear it out. */
function withRest(melody: string): string {
  return `${melody} ${melody.replaceAll(/\S+/g, '.')}`;
}

const DANGER: readonly Track[] = [
  track('G3 . . G3 . . D3 . G3 . . G3 . Bb3 G3 D3', tom, TENSION.champion),
  track('C9 C9 . C9', rattle(0.04, 0.2), TENSION.lastLife),
  track(
    'D6 . . D6 . . Eb6 .',
    (pitch) => [tone('square', pitch, 0.14, 0.06, { cutoff: 2600 })],
    TENSION.lastLife,
  ),
];

const TUBA = `
  Bb1 - . . F2 - . . Bb1 - . . C2 . D2 .   Eb2 - . . Bb1 - . . Eb2 - . . D2 . C2 .
  Bb1 - . . F2 - . . G2 - . . D2 - . .     C2 - . . G2 - . . F2 . Eb2 . D2 . C2 .`;
const HORNS = 'D4 D4 G4 G4 F4 D4 Eb4 A3'.replaceAll(/\S+/g, '. . $& . . . $& .');
const FIGHT_SONG = `
  F4 - . F4 Bb4 - D5 - F5 - - - D5 - F5 -     G5 - - F5 Eb5 - G5 - Bb4 - - - . . C5 .
  D5 - . D5 F5 - D5 - Bb4 - - - G4 - Bb4 -    C5 - - D5 Eb5 - D5 - C5 - - - . . . .
  F4 - . F4 Bb4 - D5 - F5 - - - D5 - F5 -     G5 - - A5 Bb5 - G5 - Eb5 - - - . . G5 .
  F5 - . F5 D5 - F5 - G5 - - - D5 - Bb4 -     Eb5 - D5 - C5 - A4 - Bb4 - - - . . . .`;

/** A pep band's march. */
const GYM: Tune = {
  beatsPerMinute: 132,
  tracks: [
    track('A2 . . .', kick),
    track('. . B6 . B6 . B6 B6 . . B6 . B6 B6 B6 B6', rattle(0.08, 0.26)),
    track(`C8${' .'.repeat(63)}`, rattle(1.4, 0.25)),
    track(TUBA, brass(0.15, 480)),
    track(HORNS, brass(0.06, 1500)),
    track(withRest(FIGHT_SONG), brass(0.06, 2800)),
    track(held('F3 G3 F3 Eb3'), brass(0.07, 1100), TENSION.champion),
    ...DANGER,
  ],
};

const NIGHT_BASS = `
  G1 - - G2 . . F2 G2 . . D2 . F2 - G2 .     G1 - - G2 . . F2 G2 . . Bb2 . A2 - F2 .
  Eb2 - - Eb3 . . Bb2 Eb2 . . G2 . Bb2 - C3 .  C2 - - C3 . . G2 C2 D2 - . D3 . C3 A2 .`;
/** Each is the lowest note of a minor triad. */
const KEYS = 'D4 D4 G4 C4'.replaceAll(/\S+/g, '$& - - . . . $& - - - . . . . . .');
const NIGHT_SONG = `
  . . D5 F5 G5 - - - Bb5 - A5 - F5 - D5 -   G5 - - - - - . . . . F5 . D5 . C5 .
  D5 - - - Bb4 - - - . . G4 Bb4 C5 - D5 -   Eb5 - - D5 - - C5 - A4 - - - . . . .`;

/** A groove in G minor, on an electric piano and a whistling synthesiser. */
const ROOFTOP: Tune = {
  beatsPerMinute: 102,
  tracks: [
    track('B2 . . . . . . B2 . . B2 . . . . .', kick),
    track('. . . . G6 . . .', rattle(0.2, 0.45)),
    // The late ones swing.
    track('D9 .', rattle(0.05, 0.13)),
    track('. . . B8 . . . B8 . B8 . . . . . B8', (pitch) => [
      noise(pitch, 0.04, 0.1, { delay: 0.035 }),
    ]),
    track(NIGHT_BASS, (pitch, seconds) => [
      tone('square', pitch, seconds * 2.4, 0.2, { cutoff: 520 }),
    ]),
    track(KEYS, (pitch, seconds) =>
      [0, 3, 7].map((step) => tone('triangle', pitch * 2 ** (step / 12), seconds * 3, 0.09)),
    ),
    track(withRest(NIGHT_SONG), (pitch, seconds) => [
      tone('sawtooth', pitch, seconds * 3, 0.08, { attack: 0.03, cutoff: pitch * 2 }),
    ]),
    track('. . G3 . . G3 . . Bb3 . . G3 . . F3 .', brass(0.09, 1600), TENSION.champion),
    ...DANGER,
  ],
};

const DRIFT = `
  Bb5 - - - - - G5 - - - D6 - - - - -   C6 - - - - - - - A5 - - - F5 - - -
  G5 - - - - - Bb5 - - - F6 - - - - -   D6 - - - - - - - - - - - A5 - - -`;

/** Bells in E flat Lydian. The arpeggio loops in sevens, so it never lands on the beat for long. */
const STATION: Tune = {
  beatsPerMinute: 88,
  tracks: [
    track('G2 . . . . . . . . . G2 . . . . .', kick),
    track('. . . . . . . . A7 . . . . . . .', (pitch) => [noise(pitch, 0.9, 0.2, { attack: 0.3 })]),
    track(held('Eb2 F2 G2 D2'), (pitch, seconds) => [
      tone('triangle', pitch, seconds * 2.2, 0.18, { attack: 0.25 }),
    ]),
    track(held('G3 A3 Bb3 F3'), (pitch, seconds) =>
      [1, 2.008].map((ratio) =>
        tone('sawtooth', pitch * ratio, seconds * 2.2, 0.045, { attack: 0.9, cutoff: 1000 }),
      ),
    ),
    track('G4 D5 . F5 Bb4 . C5', (pitch) => [tone('triangle', pitch, 0.6, 0.08)]),
    track(withRest(DRIFT), (pitch) => [
      tone('sine', pitch, 2, 0.11),
      tone('sine', pitch * 2.003, 1.2, 0.035, { delay: 0.5 }),
    ]),
    track('G2 G2 G3 G2', brass(0.08, 700), TENSION.champion),
    ...DANGER,
  ],
};

export const TUNES: Readonly<Record<Venue, Tune>> = {
  gym: GYM,
  rooftop: ROOFTOP,
  station: STATION,
};
