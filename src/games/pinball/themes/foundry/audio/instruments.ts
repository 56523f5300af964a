// What the works sound like. The music and the table's own sounds share these.
import { noise, note, tone, type Voice } from '../../../../../audio/voices';

/** A struck block of steel: each mode as a multiple of the lowest, which are not harmonics. */
const ANVIL_MODES = [1, 1.51, 2.76, 4.07];

/** A harder blow, up to a `force` of 1, rings longer and brings out the upper modes. */
export function anvil(pitch: number, seconds: number, gain: number, force = 1, delay = 0): Voice[] {
  const ring = seconds * (0.4 + 0.6 * force);
  return [
    ...ANVIL_MODES.map((mode, index) =>
      tone('sine', pitch * mode, ring / (1 + index * 0.6), gain * (0.3 + 0.4 * force) ** index, {
        delay,
      }),
    ),
    noise(2500 + 3000 * force, 0.03, 1.6 * gain, { delay }),
  ];
}

export function steam(seconds: number, gain: number, delay = 0): Voice[] {
  return [noise(6500, seconds, gain, { glideTo: 2400, attack: 0.03, delay })];
}

/** A drop hammer. */
export function thud(seconds: number, gain: number, delay = 0): Voice[] {
  return [
    tone('sine', 105, seconds, gain, { glideTo: 34, delay }),
    noise(900, seconds * 0.6, gain, { glideTo: 110, delay }),
  ];
}

/** A coil on the mains. Two waves that are not quite in tune make it throb. */
export function hum(seconds: number, gain: number, rise = 1, attack = 0.05): Voice[] {
  return [82.4, 84.5, 165].map((pitch) =>
    tone('sawtooth', pitch, seconds, gain, {
      glideTo: pitch * rise,
      cutoff: 700 * Math.max(1, rise),
      attack,
    }),
  );
}

/** Iron runs out: a roar, with bubbles in it. */
export function pouring(seconds: number, gain: number, delay = 0): Voice[] {
  return [
    noise(260, seconds, gain, { glideTo: 900, attack: seconds / 4, delay }),
    ...Array.from({ length: Math.round(seconds * 5) }, (_, bubble) => {
      const pitch = 130 + 170 * ((bubble * 0.618) % 1);
      return tone('sine', pitch, 0.14, gain / 3, {
        glideTo: 2.2 * pitch,
        delay: delay + bubble * 0.13,
      });
    }),
  ];
}

export function ratchet(clicks: number, gap: number, gain: number, pitch = 1500): Voice[] {
  return Array.from({ length: clicks }, (_, click) =>
    noise(pitch + 400 * (click % 2), 0.035, gain, { delay: click * gap }),
  );
}

/** A steam whistle of three pipes. */
export function whistle(name: string, seconds: number, gain: number, delay = 0): Voice[] {
  const pitch = note(name);
  return [
    ...[1, 1.19, 1.5].map((pipe) =>
      tone('triangle', 0.97 * pitch * pipe, seconds, gain, {
        glideTo: pitch * pipe,
        attack: seconds / 4,
        delay,
      }),
    ),
    noise(4 * pitch, seconds, gain, { attack: 0.05, delay }),
  ];
}

/** A guitar's root and fifth. The square wave an octave down stands in for distortion. */
export function powerChord(
  pitch: number,
  seconds: number,
  gain: number,
  cutoff = 2600,
  delay = 0,
): Voice[] {
  return [
    tone('sawtooth', pitch, seconds, gain, { cutoff, delay }),
    tone('sawtooth', pitch * 1.503, seconds, 0.8 * gain, { cutoff, delay }),
    tone('square', pitch * 0.502, seconds, 0.5 * gain, { cutoff, delay }),
  ];
}

/** Power chords `gap` seconds apart, of which the last rings on. A `.` is a rest. */
export function riff(names: string, gap: number, ring: number, gain = 0.14): Voice[] {
  return names
    .split(' ')
    .flatMap((name, index, all) =>
      name === '.'
        ? []
        : powerChord(
            note(name),
            index === all.length - 1 ? ring : 2.2 * gap,
            gain,
            3000,
            index * gap,
          ),
    );
}
