// The ship, its shots and what it earns. These are bright, and in C major.
import { arpeggio, noise, note, tone, type Voice } from '../../../audio/voices';
import { itemAt } from '../../../sim/data';
import { BONUSES } from '../rules/campaign/chain';
import { GUNS } from '../rules/guns';
import type { Gun } from '../rules/state';
import { blast, climbing, varied, type Effects } from './effects';

function zap(pitch: number, seconds: number, gain: number, delay = 0): Voice {
  return tone('sawtooth', pitch, seconds, gain, { glideTo: pitch / 6, cutoff: 5000, delay });
}

const SHOTS: Readonly<Record<Gun, (pitch: number) => Voice[]>> = {
  single: (pitch) => [zap(pitch, 0.15, 0.13), noise(5000, 0.04, 0.15)],
  twin: (pitch) => [zap(pitch * 0.8, 0.1, 0.13), zap(pitch * 0.6, 0.14, 0.15, 0.045)],
  piercing: (pitch) => [
    tone('square', pitch / 3, 0.32, 0.11, { glideTo: 90, cutoff: 2500 }),
    noise(7000, 0.25, 0.2, { glideTo: 2500 }),
  ],
  spread: (pitch) => [
    noise(pitch, 0.16, 0.4, { glideTo: 700 }),
    ...[0.18, 0.225].map((share) => zap(pitch * share, 0.14, 0.09)),
  ],
  ricochet: (pitch) => [
    tone('triangle', pitch / 4, 0.2, 0.2, { glideTo: pitch }),
    noise(3000, 0.03, 0.15),
  ],
  rapid: (pitch) => [zap(pitch * 1.7, 0.07, 0.14), noise(7000, 0.03, 0.2)],
};

const BONUS_CALLS: Readonly<Record<(typeof BONUSES)[number], Voice[]>> = {
  diver: arpeggio('triangle', '. G6 D6 G6', 0.045, 0.18, 0.15),
  bank: arpeggio('square', '. A5 . E6', 0.06, 0.12, 0.09),
  colours: arpeggio('square', 'E5 G5 C6 E6 G6 C7', 0.05, 0.22, 0.08),
  squad: arpeggio('sawtooth', '. C5 C5 . G5 . C6', 0.06, 0.25, 0.1),
};

export const SHIP_EFFECTS = {
  fire: (event) => SHOTS[itemAt(GUNS, event.index)](varied(1900, event)),
  // It comes with the sound of whatever was struck, so it is only a tick.
  onTarget: () => [tone('sine', 5200, 0.025, 0.13)],
  empty: () => [noise(2600, 0.03, 0.6), noise(1400, 0.03, 0.5, { delay: 0.06 })],
  bank: (event) => [
    tone('triangle', varied(1400, event), 0.22, 0.14, { glideTo: 900 }),
    noise(900, 0.02, 0.3),
  ],
  intercept: () => [noise(6000, 0.1, 0.4), ...arpeggio('sine', 'G6 C7', 0.04, 0.18, 0.14)],
  shipHit: () => [
    ...blast(3500, 0.8, 0.75),
    ...arpeggio('square', '. Gb5 C5 Gb5 C5', 0.11, 0.14, 0.12),
  ],
  supply: () => arpeggio('triangle', 'E6 . E6 . G6', 0.07, 0.14, 0.18),
  collect: () => [noise(1800, 0.05, 0.5), ...arpeggio('square', 'C5 E5 G5 C6', 0.045, 0.15, 0.11)],
  capsule: ({ index }) =>
    [0.25, 0.37, 0.49].map((delay) =>
      tone('sine', climbing(index + 4), 0.2, 0.13, { glideTo: climbing(index + 7), delay }),
    ),
  weapon: ({ index }) => [
    noise(900, 0.05, 0.6),
    tone('sawtooth', 130, 0.5, 0.2, { glideTo: 523, attack: 0.15, cutoff: 3000 }),
    tone('square', climbing(index + 3), 0.5, 0.1, { delay: 0.24, cutoff: 4000 }),
  ],
  bonus: ({ index }) => BONUS_CALLS[itemAt(BONUSES, index)],
  chainUp: ({ amount }) =>
    [0.75, 1, 2].map((ratio, place) =>
      tone('triangle', climbing(amount - 1) * ratio, 0.16 + 0.2 * place, 0.15, {
        delay: 0.08 + 0.07 * place,
      }),
    ),
  chainDown: ({ amount }) => [
    tone('triangle', climbing(amount) * 0.75, 0.22, 0.12, { glideTo: climbing(amount) * 0.4 }),
  ],
  chainLost: () => arpeggio('square', 'A3 F3 D3', 0.08, 0.2, 0.1),
  cleared: () => arpeggio('sawtooth', 'G4 C5 E5 . G5', 0.1, 0.4, 0.12),
  offer: () => arpeggio('sine', '. . . . C6 G6 D6 A6 E6', 0.12, 0.9, 0.12),
  upgrade: () => [
    noise(1200, 0.6, 0.3, { glideTo: 8000, attack: 0.2 }),
    ...arpeggio('sawtooth', 'C4 G4 C5 E5 G5', 0.03, 1.2, 0.09),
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
} satisfies Effects;
