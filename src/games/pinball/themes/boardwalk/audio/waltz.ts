// A waltz in F for a fairground organ. It plays out between games, and from far along the pier during one.
import { track, type Track, type Tune } from '../../../../../audio/music';
import { noise, tone, type Voice } from '../../../../../audio/voices';

/** One word a quaver, and six to a bar. */
const MELODY = `
  C5 - F5 - A5 -      C6 - - - A5 -       Bb5 A5 G5 A5 F5 -   C5 - - - . .
  D5 - G5 - Bb5 -     D6 - - - Bb5 -      C6 Bb5 A5 Bb5 G5 -  E5 - - - . .
  C5 - F5 - A5 -      Eb6 - - - C6 -      D6 C6 Bb5 A5 Bb5 -  Db6 - - - Bb5 -
  A5 - C6 - F5 -      G5 A5 Bb5 - E5 -    F5 - A5 G5 F5 -     F5 - . . A5 Bb5
  A5 - - Ab5 A5 -     E6 - Db6 - A5 -     F5 - - E5 F5 -      D6 - A5 - F5 -
  G5 - - Gb5 G5 -     D6 - B5 - G5 -      E5 F5 G5 A5 Bb5 B5  C6 - Bb5 - G5 -
  A5 C6 F6 - C6 -     Eb6 D6 C6 - A5 -    Bb5 D6 F6 - D6 -    Db6 C6 Bb5 - G5 -
  A5 - F5 - C6 -      Bb5 - G5 - E5 -     F5 - C5 - A4 -      F5 - . . . .`;
/** One a bar. */
const HARMONY = `F F F F Gm Gm C7 C7 F F7 Bb Bbm F C7 F F A7 A7 Dm Dm G7 G7 C7 C7 F F7 Bb Bbm F C7 F F`;
/** The bass in odd and even bars, and then the chord. */
const CHORDS: Record<string, string> = {
  F: 'F2 C2 A3 C4 F4',
  F7: 'F2 A2 A3 C4 Eb4',
  Gm: 'G2 D2 Bb3 D4 G4',
  G7: 'G2 D2 B3 D4 F4',
  C7: 'C2 G2 Bb3 C4 E4',
  Bb: 'Bb2 F2 Bb3 D4 F4',
  Bbm: 'F2 Bb2 Bb3 Db4 F4',
  A7: 'A2 E2 G3 Db4 E4',
  Dm: 'D2 A2 A3 D4 F4',
};
const BEATS_PER_MINUTE = 168;
/** Seconds between the puffs of a held note. */
const TREMULANT = 0.16;

/** A track's steps are semiquavers. */
function quavers(pattern: string): string {
  return pattern.replace(/\S+/g, (word) => (word === '.' ? '. .' : `${word} -`));
}

function eachBar(figure: (notes: string[], bar: number) => string): string {
  return quavers(
    HARMONY.split(' ')
      .map((name, bar) => figure((CHORDS[name] as string).split(' '), bar))
      .join(' '),
  );
}

/** Voices only fade, so a held note is blown again and again, each time a whole number of cycles later. */
function pipe(
  wave: 'triangle' | 'square' | 'sawtooth',
  pitch: number,
  seconds: number,
  gain: number,
  cutoff: number,
): Voice[] {
  return Array.from({ length: Math.max(1, Math.round(seconds / TREMULANT) - 1) }, (_, puff) =>
    tone(wave, pitch, 0.55, puff ? 0.8 * gain : gain, {
      delay: Math.round(puff * TREMULANT * pitch) / pitch,
      attack: puff ? 0.07 : 0.025,
      cutoff,
    }),
  );
}

/** From afar it is fainter and duller, and its bells and drums are lost. */
function organ(isFar: boolean): Track[] {
  const [level, cutoff] = isFar ? [0.2, 900] : [1, 4200];
  const band = [
    track(quavers(MELODY), (pitch, seconds) => [
      ...pipe('triangle', pitch, seconds, 0.3 * level, cutoff),
      // A second rank, a little out of tune, gives the organ its wobble.
      ...(isFar ? [] : pipe('square', pitch * 0.503, seconds, 0.07, cutoff)),
    ]),
    track(
      eachBar((notes, bar) => `${notes[bar % 2]} - . . . .`),
      (pitch) => [tone('sawtooth', pitch, 0.8, 0.4 * level, { attack: 0.03, cutoff: 600 })],
    ),
    ...[2, 3, 4].map((voice) =>
      track(
        eachBar((notes) => `. . ${notes[voice]} . ${notes[voice]} .`),
        (pitch) => [
          tone('square', pitch, 0.38, 0.08 * level, { attack: 0.02, cutoff: cutoff / 2.4 }),
        ],
      ),
    ),
  ];
  if (isFar) return band;
  const secondHalf = MELODY.trim()
    .split(/\s+/)
    .map((word, quaver, all) => (quaver < all.length / 2 ? '.' : word));
  return [
    ...band,
    track(quavers(secondHalf.join(' ')), (pitch) => [tone('sine', 2 * pitch, 0.5, 0.07)]),
    track(quavers('A2 . . . . .'), (pitch) => [
      tone('sine', pitch, 0.2, 0.3, { glideTo: 50 }),
      noise(7000, 0.3, 0.07),
    ]),
    track(quavers('. . A7 . A7 . . . A7 A7 A7 .'), (pitch) => [noise(pitch, 0.07, 0.13)]),
  ];
}

export const WALTZ: Tune = { beatsPerMinute: BEATS_PER_MINUTE, tracks: organ(false) };
export const DISTANT_WALTZ: Tune = { beatsPerMinute: BEATS_PER_MINUTE, tracks: organ(true) };
export const HURRIED_WALTZ: Tune = { ...DISTANT_WALTZ, beatsPerMinute: 216 };
