// What an electro-mechanical machine makes its noises with. It has no loudspeaker.
import { noise, note, tone, type Voice } from '../../../../../audio/voices';
import { itemAt } from '../../../../../sim/data';
import { bell, solenoid } from '../../../audio/instruments';
import { knock } from '../../../audio/knocks';
import { THREE_BALL_SCALE } from '../../../rules/scoring';

/** A chord of the organ's key: the bars for the tens, the hundreds and the thousands, and a deep one for awards. */
const BARS = ['C6', 'A5', 'F5', 'F4'].map(note);
const SCORE_BARS = 3;
/** The score motor closes a switch five times in each half turn, this many seconds apart. */
const PULSE = 0.13;
const MOST_PULSES = 5;

export function after(seconds: number, voices: readonly Voice[]): Voice[] {
  return voices.map((voice) => ({ ...voice, delay: seconds + (voice.delay ?? 0) }));
}

export function relay(pitch = 2400, gain = 0.3): Voice[] {
  return [noise(pitch, 0.02, gain), tone('triangle', pitch / 6, 0.025, gain / 3)];
}

/** A plunger strikes a metal bar, whose upper partials are not harmonics. */
export function chime(bar: number, gain = 0.2): Voice[] {
  const pitch = itemAt(BARS, bar);
  return [
    tone('sine', pitch, 0.8 + 0.35 * bar, gain),
    tone('sine', 2.76 * pitch, 0.22, 0.4 * gain),
    tone('sine', 5.4 * pitch, 0.06, 0.25 * gain),
  ];
}

/** A reel's coil pulls in, and its pawl drops on to the next tooth. */
export function reelStep(gain = 0.26): Voice[] {
  return [noise(1300, 0.025, gain), noise(3300, 0.018, 0.7 * gain, { delay: 0.05 })];
}

export function motor(seconds: number): Voice[] {
  return [tone('sawtooth', 60, 2 * seconds, 0.11, { attack: 0.08, cutoff: 420 })];
}

/** The motor runs, and steps a reel with each of the bars in turn. A `.` is a step with no chime. */
export function run(bars: string, gain = 0.19): Voice[] {
  const steps = [...bars].flatMap((bar, pulse) =>
    after(pulse * PULSE, [...reelStep(), ...(bar === '.' ? [] : chime(Number(bar), gain))]),
  );
  return bars.length > 1 ? [...motor(bars.length * PULSE), ...steps] : steps;
}

/** A score's leading digit is rung on the bar for its size. One hit rings alike in both modes. */
export function ringUp(points: number, gain?: number): Voice[] {
  if (points <= 0) return [];
  const digits = String(Math.round(points % THREE_BALL_SCALE ? points : points / THREE_BALL_SCALE));
  const bar = Math.min(SCORE_BARS, digits.length) - 1;
  return run(String(bar).repeat(Math.min(MOST_PULSES, Number(digits[0]))), gain);
}

/** The small bell in the backbox, struck at each pulse of the motor. */
export function ring(strokes: number, gain = 0.14): Voice[] {
  return Array.from({ length: strokes }, (_, pulse) =>
    after(pulse * PULSE, bell(note('F7'), 0.6, gain)),
  ).flat();
}

/** A coil throws a steel rod at the cabinet's side. */
export function knocker(): Voice[] {
  return [...solenoid(95, 0.8), ...knock('wood', 8), noise(900, 0.12, 0.9)];
}

/** A coil that is held in hums at the mains' frequency. */
export function buzz(seconds: number, gain: number): Voice[] {
  return [tone('sawtooth', 120, seconds, gain, { attack: 0.02, cutoff: 1100 })];
}
