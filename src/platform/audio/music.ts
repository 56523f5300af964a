import { note, type Voice } from './voices';

const STEPS_PER_BEAT = 4;

type Instrument = (pitch: number, seconds: number) => Voice[];

export interface Track {
  /** One entry a sixteenth. Each track loops at its own length. */
  steps: readonly ({ pitch: number; length: number } | null)[];
  instrument: Instrument;
}

export interface Tune {
  beatsPerMinute: number;
  tracks: readonly Track[];
}

/** Reads a pattern with one word a sixteenth: a note, `-` to hold it, or `.` to rest. */
export function track(pattern: string, instrument: Instrument): Track {
  const words = pattern.trim().split(/\s+/);
  const steps = words.map((word, index) => {
    if (word === '.' || word === '-') return null;
    let length = 1;
    while (words[index + length] === '-') length++;
    return { pitch: note(word), length };
  });
  return { steps, instrument };
}

export function stepSeconds(tune: Tune): number {
  return 60 / tune.beatsPerMinute / STEPS_PER_BEAT;
}

/** The voices that start on one step of the endless loop. */
export function voicesAt(tune: Tune, step: number): Voice[] {
  return tune.tracks.flatMap(({ steps, instrument }) => {
    const played = steps[step % steps.length];
    return played ? instrument(played.pitch, played.length * stepSeconds(tune)) : [];
  });
}
