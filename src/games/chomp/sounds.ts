// Snapping jaws and moaning ghosts. What rewards the hero is in D major, and climbs with the score.
import { arpeggio, noise, note, panned, tone, type Cue, type Voice } from '../../audio/voices';
import { HALF_WIDTH } from './rules/board';
import type { ChompEvent, EventType } from './rules/events';

export const STEREO_WIDTH = 0.6;

/** Each ghost has its own voice, by its look. */
function voiceOf({ look }: ChompEvent): number {
  return note('D3') * 2 ** ((look ?? 0) / 4);
}

export function moan(from: number, to: number, seconds: number, gain: number, delay = 0): Voice[] {
  return [1, 1.025].map((detune) =>
    tone('triangle', from * detune, seconds, gain, {
      glideTo: to * detune,
      attack: seconds / 5,
      delay,
    }),
  );
}

export function snap(pitch: number, gain: number): Voice[] {
  return [
    noise(pitch * 9, 0.035, gain),
    tone('triangle', pitch, 0.07, gain * 0.5, { glideTo: pitch / 2 }),
  ];
}

function chime({ strength }: ChompEvent, delay: number): Voice[] {
  const pitch = note('D5') * 2 ** strength;
  return [1, 1.5].map((ratio, index) =>
    tone('sine', pitch * ratio, 0.4, 0.2, { delay: delay + index * 0.07 }),
  );
}

export const VOICES: Record<EventType, (event: ChompEvent) => Voice[]> = {
  start: () => arpeggio('square', 'D4 A4 . D5', 0.08, 0.25, 0.12),
  chomp: ({ x, y, strength }) =>
    snap((260 - 100 * strength) * (1 + 0.08 * Math.sin(x * 7 + y * 11)), 0.3 + 0.2 * strength),
  cross: ({ look }) => [
    tone('sine', 300, 0.22, look === null ? 0.2 : 0.07, { glideTo: 1500, attack: 0.02 }),
    noise(2400, 0.18, look === null ? 0.2 : 0.08, { glideTo: 6000 }),
  ],
  signal: (event) => [
    tone('sawtooth', voiceOf(event), 1, 0.3, {
      glideTo: voiceOf(event) * 9,
      attack: 0.35,
      cutoff: 2400,
    }),
    ...arpeggio('square', 'Ab5 Ab5 Ab5', 0.14, 0.09, 0.1),
  ],
  burst: (event) => [
    noise(3000, 0.55, 0.7, { glideTo: 350 }),
    ...moan(voiceOf(event) * 4, voiceOf(event), 0.6, 0.14),
  ],
  dodge: () => arpeggio('sine', 'A5 E6', 0.05, 0.2, 0.16),
  orb: () => arpeggio('sine', 'A5 D6 E6 A6', 0.06, 0.5, 0.16),
  orbLeft: () => [noise(5000, 0.3, 0.3, { glideTo: 1200 })],
  power: (event) => [
    ...snap(170, 0.6),
    tone('sawtooth', 73, 0.9, 0.3, { glideTo: 294, cutoff: 1600 }),
    ...arpeggio('square', 'D4 Gb4 A4 D5 Gb5 A5', 0.04, 0.2, 0.1),
    ...chime(event, 0.24),
  ],
  fading: ({ strength }) => [
    tone('square', note('A5') / 2 ** strength, 0.18, 0.16, { cutoff: 3000 }),
  ],
  powerOver: () => [tone('sawtooth', 294, 0.6, 0.2, { glideTo: 55, cutoff: 1100 })],
  eaten: (event) => [
    ...snap(130, 0.8),
    noise(700, 0.2, 0.6, { delay: 0.04, glideTo: 250 }),
    ...moan(voiceOf(event) * 3, voiceOf(event) * 9, 0.3, 0.12),
    ...chime(event, 0.14),
  ],
  caught: (event) => [
    tone('sine', 130, 0.5, 0.7, { glideTo: 38 }),
    noise(1800, 0.35, 0.7, { glideTo: 400 }),
    // A cackle.
    ...[0.12, 0.25, 0.38].flatMap((delay) =>
      moan(voiceOf(event) * (3.4 - 2 * delay), voiceOf(event) * 2, 0.16, 0.15, delay),
    ),
  ],
  respawn: () => [tone('sine', 440, 0.5, 0.14, { glideTo: 1760, attack: 0.1, delay: 0.25 })],
  appear: (event) => moan(voiceOf(event), voiceOf(event) * 2, 1.3, 0.07, 0.4),
  matchPoint: () => arpeggio('sawtooth', '. . . D5 . D5 Eb5', 0.11, 0.3, 0.14),
  won: () => [
    ...arpeggio('square', '. D5 Gb5 A5 D6 . A5 D6', 0.11, 0.4, 0.13),
    ...['D4', 'A4', 'Gb5'].map((name) =>
      tone('sawtooth', note(name), 2, 0.1, { delay: 0.77, cutoff: 2400 }),
    ),
  ],
  lost: () => [
    ...arpeggio('sawtooth', '. . D4 Db4 Bb3 . A3', 0.18, 0.6, 0.14),
    ...moan(440, 110, 2, 0.14, 0.5),
  ],
};

export const SOUNDING_EVENTS = Object.keys(VOICES);

export function soundOf(event: ChompEvent): Cue {
  return panned(VOICES[event.type](event), event.x / HALF_WIDTH, STEREO_WIDTH);
}
