// The ship's sounds are bright and in C major. The swarm's are low, or slide.
import { arpeggio, noise, note, tone, type Cue, type Voice } from '../../audio/voices';
import { itemAt } from '../../sim/data';
import { clamp } from '../../sim/math';
import type { EventType, InvadersEvent } from './rules/events';
import { HALF_WIDTH } from './rules/field';

const STEREO_WIDTH = 0.65;
/** The march's three notes, played in turn. */
const MARCH = ['C2', 'G2', 'Db2'];
/** By kind. */
const ALIEN_PITCHES = [880, 520, 330];

function blast(pitch: number, seconds: number, gain: number, delay = 0): Voice[] {
  return [
    noise(pitch, seconds, gain, { glideTo: pitch / 6, delay }),
    tone('sine', 110, seconds, gain * 0.7, { glideTo: 32, delay }),
  ];
}

function siren(delay: number): Voice[] {
  return [tone('triangle', 440, 0.9, 0.13, { glideTo: 700, attack: 0.3, delay })];
}

/** The place varies the pitch, so that no two in a row sound alike. */
function varied(pitch: number, { x }: InvadersEvent): number {
  return pitch * (1 + 0.05 * Math.sin(x * 9));
}

const VOICES: Partial<Record<EventType, (event: InvadersEvent) => Voice[]>> = {
  warp: () => [
    noise(300, 2, 0.5, { glideTo: 7000, attack: 0.9 }),
    ...[65, 98].map((pitch) =>
      tone('sawtooth', pitch * 8, 2, 0.12, { glideTo: pitch, attack: 0.6, cutoff: 1800 }),
    ),
  ],
  beat({ index }) {
    const pitch = note(itemAt(MARCH, index % MARCH.length));
    return [
      tone('sawtooth', pitch, 0.2, 0.36, { cutoff: 420 }),
      tone('sine', pitch * 2, 0.1, 0.2, { glideTo: pitch }),
    ];
  },
  drop: () => [
    tone('square', 150, 0.35, 0.16, { glideTo: 60, cutoff: 900 }),
    noise(500, 0.12, 0.3),
  ],
  fire: (event) => [
    tone('sawtooth', varied(1900, event), 0.15, 0.13, { glideTo: 330, cutoff: 5000 }),
    noise(5000, 0.04, 0.15),
  ],
  empty: () => [noise(2600, 0.03, 0.6), noise(1400, 0.03, 0.5, { delay: 0.06 })],
  kill(event) {
    const pitch = varied(itemAt(ALIEN_PITCHES, event.index), event);
    return [
      noise(2400, 0.28, 0.55, { glideTo: 500 }),
      tone('square', pitch, 0.22, 0.13, { glideTo: pitch / 4, cutoff: 3000 }),
    ];
  },
  intercept: () => [noise(6000, 0.1, 0.4), ...arpeggio('sine', 'G6 C7', 0.04, 0.18, 0.14)],
  chip: (event) => [noise(varied(1100, event), 0.13, 0.6), tone('triangle', 240, 0.07, 0.15)],
  bomb: (event) => [tone('sine', varied(1500, event), 0.6, 0.08, { glideTo: 600, attack: 0.03 })],
  sortie({ index }) {
    const pitch = itemAt(ALIEN_PITCHES, index);
    return [
      ...[0, 0.12, 0.24].map((delay) =>
        tone('square', pitch, 0.09, 0.07, { glideTo: pitch * 1.5, delay, cutoff: 3000 }),
      ),
      tone('sawtooth', pitch * 1.6, 1, 0.09, {
        glideTo: pitch / 2,
        delay: 0.5,
        attack: 0.05,
        cutoff: 2200,
      }),
    ];
  },
  cityHit: () => blast(600, 1, 0.65),
  landing: () => [
    ...blast(1000, 1.8, 0.8),
    ...blast(500, 1.2, 0.5, 0.3),
    ...siren(0.4),
    ...siren(1),
  ],
  shipHit: () => [
    ...blast(3500, 0.8, 0.75),
    ...arpeggio('square', '. Gb5 C5 Gb5 C5', 0.11, 0.14, 0.12),
  ],
  supply: () => arpeggio('triangle', 'E6 . E6 . G6', 0.07, 0.14, 0.18),
  collect: () => [noise(1800, 0.05, 0.5), ...arpeggio('square', 'C5 E5 G5 C6', 0.045, 0.15, 0.11)],
  cleared: () => arpeggio('sawtooth', 'G4 C5 E5 . G5', 0.1, 0.4, 0.12),
  flagship: () =>
    [55, 58.3, 82].map((pitch) =>
      tone('sawtooth', pitch, 3, 0.2, { attack: 0.5, delay: 0.3, cutoff: 520 }),
    ),
  dent: (event) => [
    tone('square', varied(196, event), 0.18, 0.17, { cutoff: 2000 }),
    tone('sine', 1170, 0.3, 0.14),
    noise(1500, 0.12, 0.4),
  ],
  deflect: () => [tone('sine', 2500, 0.25, 0.13, { glideTo: 4200 })],
  charge: () => [tone('sawtooth', 90, 1.3, 0.24, { glideTo: 1100, attack: 0.75, cutoff: 2400 })],
  beam: () => [
    noise(1800, 1.5, 0.6),
    ...[98, 104].map((pitch) => tone('square', pitch, 1.6, 0.2, { cutoff: 1400 })),
  ],
  flagshipDown: () => [
    ...blast(2500, 0.6, 0.6),
    ...blast(1600, 0.7, 0.6, 0.2),
    ...blast(900, 1.8, 0.7, 0.45),
  ],
  won: () => [
    ...arpeggio('sawtooth', '. . . . C5 E5 G5 . E5 G5', 0.12, 0.35, 0.12),
    ...['C4', 'G4', 'E5', 'C6'].map((name) =>
      tone('sawtooth', note(name), 2.5, 0.08, { delay: 1.2, cutoff: 3000 }),
    ),
  ],
  lost: () => [
    ...arpeggio('triangle', '. G4 Eb4 D4 . C4', 0.26, 1, 0.24),
    tone('sawtooth', 65, 2.5, 0.16, { delay: 1.3, cutoff: 400 }),
  ],
};

export const SOUNDING_EVENTS = Object.keys(VOICES);

export function soundOf(event: InvadersEvent): Cue {
  const voices = VOICES[event.type]?.(event) ?? [];
  return { voices, pan: clamp(event.x / HALF_WIDTH, -1, 1) * STEREO_WIDTH, level: 1 };
}
