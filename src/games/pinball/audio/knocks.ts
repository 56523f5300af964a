// A ball striking something. The material sets the ring, and the force sets how bright and long it is.
import { noise, tone, type Voice } from '../../../audio/voices';
import { clamp, lerp } from '../../../sim/math';

/** A hit at this speed, in m/s, is as hard as hits sound. */
const HARDEST_HIT = 2.5;

interface Material {
  /** Its modes in Hz, lowest first, and how long the lowest rings after the hardest hit. */
  modes: readonly number[];
  seconds: number;
  gain: number;
  /** The middle of the click's noise, and its gain. */
  click: readonly [pitch: number, gain: number];
  /** What is stretched by a blow falls to this share of its pitch as it lets go. */
  sag?: number;
}

const MATERIALS = {
  steel: { modes: [2100, 3460, 5790], seconds: 0.13, gain: 0.11, click: [4200, 0.42] },
  ball: { modes: [5200, 8300], seconds: 0.035, gain: 0.2, click: [6500, 0.5] },
  plastic: { modes: [880, 1930, 3100], seconds: 0.045, gain: 0.2, click: [2400, 0.42] },
  wood: { modes: [390, 830, 1410], seconds: 0.07, gain: 0.32, click: [1500, 0.34] },
  rubber: { modes: [340], seconds: 0.1, gain: 0.45, click: [700, 0.2], sag: 0.56 },
  bat: { modes: [260, 610], seconds: 0.08, gain: 0.42, click: [1000, 0.3], sag: 0.58 },
  felt: { modes: [150], seconds: 0.06, gain: 0.36, click: [320, 0.3], sag: 0.8 },
} satisfies Record<string, Material>;

export type MaterialName = keyof typeof MATERIALS;

/** From 0 for a touch to 1 for the hardest hit. */
export function forceOf(speed: number): number {
  return clamp(speed / HARDEST_HIT, 0, 1);
}

/** A harder blow is over sooner, so it reaches the higher modes. `soundOf` sets the loudness. */
export function knock(name: MaterialName, speed: number): Voice[] {
  const { modes, seconds, gain, click, sag }: Material = MATERIALS[name];
  const force = forceOf(speed);
  const ring = seconds * lerp(0.45, 1, force);
  const upperShare = lerp(0.15, 0.7, force);
  const stretch = sag ? lerp(0.85, 1.15, force) : 1;
  return [
    ...modes.map((mode, index) =>
      tone('sine', mode * stretch, ring / (1 + index / 2), gain * upperShare ** index, {
        glideTo: sag && mode * sag,
      }),
    ),
    noise(click[0] * lerp(0.55, 1.15, force), 0.03, click[1]),
  ];
}
