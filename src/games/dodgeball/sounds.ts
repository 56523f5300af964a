// Rubber, shoes, a whistle and a crowd. What rewards the player is in the band's key of B flat.
import { arpeggio, noise, note, panned, tone, type Cue, type Voice } from '../../audio/voices';
import { lerp, type Point } from '../../sim/math';
import { HALF_WIDTH } from './rules/court';
import type { DodgeballEvent, EventType } from './rules/events';

export const STEREO_WIDTH = 0.6;
/** The length of one warble of the whistle, in seconds. */
const TRILL = 0.032;

export function whistle(seconds: number, delay = 0): Voice[] {
  return Array.from({ length: Math.round(seconds / TRILL) }, (_, turn) =>
    tone('sine', turn % 2 ? 2760 : 2930, TRILL * 3, 0.16, {
      delay: delay + turn * TRILL,
      attack: 0.01,
    }),
  );
}

/** Many voices on one vowel: noise in its formants, all sliding by `bend`. */
export function crowd(
  formants: number[],
  bend: number,
  seconds: number,
  gain: number,
  delay: number,
): Voice[] {
  return formants.map((pitch) =>
    noise(pitch, seconds, gain, { glideTo: pitch * bend, attack: seconds * 0.16, delay }),
  );
}

/** The hollow ring of a rubber ball. */
export function rubber(pitch: number, gain: number): Voice[] {
  return [
    tone('sine', pitch, 0.13, gain, { glideTo: pitch * 0.7 }),
    tone('sine', pitch * 3.4, 0.2, gain * 0.3),
  ];
}

/** The place varies the pitch, so that no two in a row sound alike. */
export function varied(pitch: number, { x, y }: Point): number {
  return pitch * (1 + 0.09 * Math.sin(x * 7 + y * 11));
}

/** The sounds that a match has too. */
export const COMMON_VOICES = {
  start: () => [...whistle(0.4), ...crowd([620, 1150], 1.15, 1.8, 0.3, 0.2)],
  step: (event: Point & { strength: number }) => [
    noise(varied(420, event), 0.05, lerp(0.3, 0.9, event.strength)),
  ],
  sprint: () => [noise(900, 0.28, 0.4, { glideTo: 3600, attack: 0.05 })],
};

const VOICES: Record<EventType, (event: DodgeballEvent) => Voice[]> = {
  ...COMMON_VOICES,
  squeak: (event) => {
    const pitch = varied(2100, event);
    const gain = lerp(0.05, 0.17, event.strength);
    return [
      tone('sawtooth', pitch, 0.09, gain, { glideTo: pitch * 1.5, attack: 0.012, cutoff: 5200 }),
      tone('sine', pitch * 1.5, 0.1, gain, { glideTo: pitch * 1.25, delay: 0.05 }),
    ];
  },
  signal: ({ y }) => [tone('triangle', 880 + 22 * y, 0.06, 0.08)],
  throw: (event) => [
    tone('sine', varied(170, event), 0.12, 0.25, { glideTo: 70 }),
    noise(1500, 0.08, 0.16),
  ],
  bounce: (event) => rubber(varied(210, event), lerp(0.06, 0.26, event.strength)),
  clash: (event) => rubber(varied(430, event), lerp(0.06, 0.24, event.strength)),
  nearMiss: ({ strength }) => [
    noise(3200, 0.2, 0.5, { glideTo: 700, attack: 0.02 }),
    tone('triangle', note('F5') * 2 ** strength, 0.3, 0.2, { delay: 0.03 }),
    ...crowd([560, 980, 2400], 1.3, lerp(1.3, 2.6, strength), lerp(0.25, 0.7, strength), 0.05),
  ],
  level: () => arpeggio('square', 'Bb4 F5', 0.09, 0.25, 0.08),
  volley: () => [...whistle(0.13), ...whistle(0.13, 0.22), ...whistle(0.45, 0.44)],
  offer: () => arpeggio('sine', 'F6 Bb6 F6 Bb6', 0.07, 0.25, 0.1),
  shoes: () => arpeggio('square', 'Bb4 D5 F5 Bb5 D6 F6', 0.035, 0.18, 0.1),
  slow: () => [tone('sawtooth', 700, 1.1, 0.22, { glideTo: 70, cutoff: 1500, attack: 0.03 })],
  shield: () =>
    ['Bb3', 'F4', 'D5'].map((name) => tone('triangle', note(name), 1, 0.2, { attack: 0.12 })),
  wornOff: () => arpeggio('triangle', 'F5 D5 Bb4', 0.08, 0.2, 0.15),
  blocked: () => [
    ...rubber(260, 0.4),
    noise(6500, 0.5, 0.55, { glideTo: 2500 }),
    ...crowd([600, 1100], 1.3, 1.8, 0.5, 0.1),
  ],
  // Stretched to match the slow motion. Then the crowd groans, and the buzzer sounds.
  hit: () => [
    tone('sine', 150, 0.8, 0.75, { glideTo: 40 }),
    tone('sine', 510, 0.7, 0.2, { glideTo: 260 }),
    noise(1100, 0.12, 0.8),
    ...crowd([480, 860], 0.55, 2.4, 0.8, 0.15),
    ...[196, 208].map((pitch) =>
      tone('sawtooth', pitch, 1.5, 0.14, { delay: 0.95, attack: 0.03, cutoff: 1800 }),
    ),
  ],
};

export const SOUNDING_EVENTS = Object.keys(VOICES);

export function soundOf(event: DodgeballEvent): Cue {
  return panned(VOICES[event.type](event), event.x / HALF_WIDTH, STEREO_WIDTH);
}
