// Brass clicks and knocks, and bubbles that chirp upward, as real ones do. All in D Dorian.
import { arpeggio, noise, note, panned, tone, type Cue, type Voice } from '../../audio/voices';
import { itemAt } from '../../sim/data';
import { lerp } from '../../sim/math';
import { isBigDrop, popDelay } from './chain';
import type { EventType, SpinnerEvent } from './rules/events';
import { HALF_SIDE } from './rules/tank';

const STEREO_WIDTH = 0.7;
const PENTATONIC = ['D4', 'F4', 'G4', 'A4', 'C5'].map(note);
const HIGHEST_DEGREE = 15;

/** Climbs the scale, and on through its octaves. */
function degree(index: number): number {
  const octave = Math.floor(index / PENTATONIC.length);
  return itemAt(PENTATONIC, index % PENTATONIC.length) * 2 ** octave;
}

function chirp(pitch: number, gain: number, delay = 0): Voice {
  return tone('sine', pitch * 0.75, 0.11, gain, { glideTo: pitch * 1.7, delay });
}

/** One note a bubble, in time with the picture. A very long chain shares its notes out. */
function chain({ bubbles }: SpinnerEvent): Voice[] {
  const notes = Math.min(bubbles.length, HIGHEST_DEGREE - 2);
  return Array.from({ length: notes }, (_, place) => {
    const delay = popDelay(place, notes);
    const pitch = degree(place + 3);
    return [
      chirp(pitch, 0.3, delay),
      tone('triangle', pitch, 0.35, 0.12, { delay }),
      noise(3200, 0.025, 0.3, { delay }),
    ];
  }).flat();
}

const RUMBLE = [
  tone('sine', 150, 0.9, 0.45, { glideTo: 38 }),
  noise(1800, 1.1, 0.35, { glideTo: 180, attack: 0.06 }),
  ...['D3', 'A3', 'D4'].map((name) =>
    tone('sawtooth', note(name), 1, 0.07, { delay: 0.1, attack: 0.12, cutoff: 1300 }),
  ),
];

const VOICES: Record<EventType, (event: SpinnerEvent) => Voice[]> = {
  aim: () => [noise(4800, 0.018, 0.3)],
  fire: () => [
    tone('sine', 130, 0.16, 0.5, { glideTo: 420 }),
    noise(700, 0.22, 0.5, { glideTo: 2400, attack: 0.01 }),
  ],
  swap: ({ colour }) => [
    noise(2100, 0.03, 0.35),
    chirp(degree(colour + 2), 0.2, 0.04),
    noise(1500, 0.03, 0.35, { delay: 0.13 }),
  ],
  // Each bank rings higher, toward the one that loses the shot.
  bank: ({ strength }) => {
    const pitch = lerp(1100, 2200, strength);
    return [tone('sine', pitch, 0.22, 0.2), tone('sine', pitch * 2.32, 0.08, 0.1)];
  },
  fizzle: () => [
    noise(3800, 0.45, 0.4, { glideTo: 600 }),
    tone('triangle', 520, 0.35, 0.16, { glideTo: 130 }),
  ],
  stick: ({ strength }) => [
    tone('sine', 300, 0.13, 0.45, { glideTo: 140 }),
    noise(900, 0.03, 0.3),
    noise(260, 0.3 + strength * 0.5, 0.05 + strength * 0.9, { glideTo: 900, attack: 0.08 }),
  ],
  ratchet: () => [noise(1300, 0.02, 0.3), tone('triangle', 620, 0.03, 0.08)],
  pop: chain,
  cut: (event) => [
    ...(isBigDrop(event) ? RUMBLE : []),
    noise(5200, 0.5, 0.2, { attack: 0.1 }),
    ...Array.from({ length: Math.min(event.bubbles.length + 2, 9) }, (_, place) =>
      tone('sine', degree(HIGHEST_DEGREE - place), 0.4, 0.11, { delay: 0.12 + place * 0.05 }),
    ),
  ],
  burst: ({ colour }) => [chirp(degree(colour + 8), 0.13)],
  countdown: ({ strength }) => [
    tone('square', lerp(220, 440, strength), 0.14, 0.1, { delay: 0.12, cutoff: 1400 }),
  ],
  volley: () =>
    [0.08, 0.26].map((delay) =>
      tone('sawtooth', 147, 0.3, 0.3, { delay, attack: 0.03, glideTo: 175, cutoff: 800 }),
    ),
  jet: () => [noise(2600, 0.2, 0.45, { glideTo: 900, attack: 0.03 })],
  heartbeat: ({ strength }) => [
    ...[0, 0.14].map((delay) =>
      tone('sine', 85, 0.16, lerp(0.3, 0.65, strength), { delay, glideTo: 48 }),
    ),
    tone('sine', lerp(880, 1480, strength), 0.4, lerp(0.02, 0.1, strength)),
  ],
  cleared: () => [
    ...arpeggio('triangle', '. . . D5 G5 A5 B5 D6 G6 A6 D7', 0.075, 0.7, 0.17),
    ...['G3', 'D4', 'B4'].map((name) =>
      tone('sawtooth', note(name), 1.6, 0.1, { delay: 0.25, attack: 0.4, cutoff: 1600 }),
    ),
    noise(300, 1.3, 0.5, { delay: 0.3, attack: 0.5, glideTo: 5000 }),
  ],
  repaint: () => arpeggio('sine', 'A6 D6 A5 D5', 0.035, 0.2, 0.14),
  // After the pop that caused it, a warble that ends on the new colour's own note.
  recolour: ({ colour, index }) =>
    [5, 3, 0].map((above, step) =>
      tone('triangle', degree(colour + 4 + above), 0.16, index ? 0.1 : 0.24, {
        delay: 0.16 + step * 0.07,
      }),
    ),
  peg: () => [
    tone('triangle', 660, 0.3, 0.25),
    tone('sine', 1820, 0.12, 0.14),
    noise(2400, 0.02, 0.3),
  ],
  spring: () => [
    tone('sawtooth', 110, 0.28, 0.26, { glideTo: 520, cutoff: 1500 }),
    tone('sine', 330, 0.2, 0.2, { delay: 0.08, glideTo: 700 }),
  ],
  blast: () => [
    tone('sine', 120, 0.6, 0.5, { glideTo: 30 }),
    noise(900, 0.55, 0.6, { glideTo: 90 }),
  ],
  thaw: () => [noise(7000, 0.09, 0.45), ...arpeggio('sine', 'E7 B6 G7', 0.04, 0.14, 0.1)],
  free: () =>
    [0.1, 0.22, 0.3].map((delay, step) =>
      tone('triangle', 700 + 260 * step, 0.12, 0.2, { delay, glideTo: 1500 + 300 * step }),
    ),
  pearl: () => ['D6', 'A6', 'F7'].map((name) => tone('sine', note(name), 1.3, 0.13)),
  bankShot: () => arpeggio('square', '. . A5 D6', 0.07, 0.16, 0.08),
  bigDrop: () => arpeggio('square', '. . . . D5 F5 A5 D6', 0.07, 0.22, 0.08),
  lastShot: () => [
    noise(2600, 0.9, 0.4, { glideTo: 200, attack: 0.15 }),
    tone('sine', 294, 1, 0.2, { glideTo: 73, attack: 0.1 }),
  ],
  refuse: () => [tone('square', 140, 0.06, 0.16, { cutoff: 700 }), noise(600, 0.03, 0.3)],
  undo: () => [
    tone('sine', 620, 0.18, 0.3, { glideTo: 170, attack: 0.06 }),
    noise(2600, 0.18, 0.3, { glideTo: 600, attack: 0.1 }),
  ],
  solved: () => [
    ...arpeggio('triangle', '. . . . . A4 D5 Gb5 A5 . Gb5 A5 D6', 0.09, 0.6, 0.17),
    ...['D3', 'A3', 'Gb4'].map((name) =>
      tone('sawtooth', note(name), 1.8, 0.07, { delay: 0.6, attack: 0.4, cutoff: 1500 }),
    ),
  ],
  outOfShots: () => arpeggio('triangle', '. F4 E4 D4 A3', 0.16, 0.4, 0.22),
  lost: () => [
    noise(6000, 0.5, 0.7, { glideTo: 1500 }),
    tone('sine', 110, 1.2, 0.6, { glideTo: 30 }),
    ...arpeggio('triangle', '. . A4 F4 Eb4 D4', 0.2, 0.7, 0.24),
  ],
};

export const SOUNDING_EVENTS = Object.keys(VOICES);

export function soundOf(event: SpinnerEvent): Cue {
  return panned(VOICES[event.type](event), event.x / HALF_SIDE, STEREO_WIDTH);
}
