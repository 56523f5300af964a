// What the table's sounds are made of.
import { noise, note, tone, type Voice } from '../../../audio/voices';
import { clamp } from '../../../sim/math';
import { FIELD } from '../rules/table/units';

const STEREO_WIDTH = 0.75;

export function panOf(fieldX: number): number {
  return clamp((2 * fieldX) / FIELD.width - 1, -1, 1) * STEREO_WIDTH;
}

export function solenoid(pitch: number, gain: number): Voice[] {
  return [tone('sine', pitch, 0.1, gain, { glideTo: pitch / 3 }), noise(pitch * 9, 0.04, gain)];
}

/** The second partial of a struck bar is not a harmonic, which is what makes it ring. */
export function bell(pitch: number, seconds: number, gain: number): Voice[] {
  return [tone('sine', pitch, seconds, gain), tone('sine', pitch * 2.76, seconds / 3, gain / 3)];
}

/** One of a list of notes, and the first again after the last. */
export function nth(names: string, index: number): number {
  const notes = names.split(' ');
  return note(notes[index % notes.length] ?? 'A4');
}
