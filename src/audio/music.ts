import { note, type Voice } from './voices';

const STEPS_PER_BEAT = 4;
/** How much faster a tune plays at full tension. */
const HURRY = 0.3;

export type Instrument = (pitch: number, seconds: number) => Voice[];

export interface Track {
  /** One entry a sixteenth. Each track loops at its own length. */
  steps: readonly ({ pitch: number; length: number } | null)[];
  instrument: Instrument;
  /** It is silent below this tension. */
  fromTension: number;
}

export interface Tune {
  beatsPerMinute: number;
  tracks: readonly Track[];
}

/** Reads a pattern with one word a sixteenth: a note, `-` to hold it, or `.` to rest. */
export function track(pattern: string, instrument: Instrument, fromTension = 0): Track {
  const words = pattern.trim().split(/\s+/);
  const steps = words.map((word, index) => {
    if (word === '.' || word === '-') return null;
    let length = 1;
    while (words[index + length] === '-') length++;
    return { pitch: note(word), length };
  });
  return { steps, instrument, fromTension };
}

/** A pattern in which each note lasts so many sixteenths. By default that is a bar. */
export function held(notes: string, steps = 4 * STEPS_PER_BEAT): string {
  return notes.replaceAll(/\S+/g, `$&${' -'.repeat(steps - 1)}`);
}

/** A pattern that plays a figure on each root in turn, which takes the place of its `x`s. */
export function onRoots(roots: string, figure: string): string {
  return roots.replaceAll(/\S+/g, (root) => figure.replaceAll('x', root));
}

export function stepSeconds(tune: Tune, tension = 0): number {
  return 60 / tune.beatsPerMinute / STEPS_PER_BEAT / (1 + HURRY * tension);
}

/** The voices that start on one step of the endless loop. */
export function voicesAt(tune: Tune, step: number, tension = 0): Voice[] {
  return tune.tracks.flatMap(({ steps, instrument, fromTension }) => {
    const played = steps[step % steps.length];
    if (!played || tension < fromTension) return [];
    return instrument(played.pitch, played.length * stepSeconds(tune, tension));
  });
}
