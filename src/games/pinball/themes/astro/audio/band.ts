// The instruments that all of the table's tunes share. Each takes its part as a pattern.
import { held, track, type Track } from '../../../../../audio/music';
import { noise, tone } from '../../../../../audio/voices';

export function kick(pattern: string): Track {
  return track(pattern, (pitch) => [tone('sine', pitch * 1.2, 0.2, 0.55, { glideTo: 42 })]);
}

export function snare(pattern: string): Track {
  return track(pattern, (pitch) => [noise(pitch, 0.16, 0.4)]);
}

export function hats(pattern: string, fromTension = 0): Track {
  return track(pattern, (pitch) => [noise(pitch, 0.04, 0.14)], fromTension);
}

export function bass(pattern: string): Track {
  return track(pattern, (pitch) => [tone('sawtooth', pitch, 0.22, 0.3, { cutoff: 520 })]);
}

export function sequencer(pattern: string, fromTension = 0): Track {
  return track(
    pattern,
    (pitch) => [tone('square', pitch, 0.18, 0.05, { cutoff: 1700 })],
    fromTension,
  );
}

export function pad(pattern: string): Track {
  return track(pattern, (pitch, seconds) => [
    tone('sawtooth', pitch, seconds * 1.9, 0.05, { attack: 0.7, cutoff: 900 }),
  ]);
}

export function lead(pattern: string): Track {
  return track(pattern, (pitch, seconds) => [
    tone('triangle', pitch, seconds * 2, 0.16, { attack: 0.02 }),
    tone('sawtooth', pitch * 1.004, seconds * 2, 0.04, { attack: 0.04, cutoff: 2400 }),
  ]);
}

export const WHOLE_BAR = held('x');
