// Mechanical parts thump and click; whatever scores also rings, in the music's key of A minor.
import { arpeggio, noise, note, tone } from '../../../../../audio/voices';
import { itemAt } from '../../../../../sim/data';
import type { Voicer } from '../../../audio/mechanical';
import type { TableEvent } from '../../../rules/events';
import { FULL_PULL_SECONDS } from '../../../rules/plunger';
import { bell, nth, solenoid } from '../../../audio/instruments';

const GROUP_TUNES = [
  arpeggio('square', 'A4 C5 E5 A5 C6', 0.06, 0.22, 0.1),
  arpeggio('triangle', 'D5 G5 B5 D6 G6', 0.06, 0.25, 0.2),
  arpeggio('sine', 'A5 C6 E6 G6 A6 C7', 0.05, 0.35, 0.15),
];

export const TABLE_VOICES = {
  serve: () => [...solenoid(120, 0.35), ...arpeggio('triangle', 'E4 A4', 0.09, 0.2, 0.2)],
  plungerDraw: () =>
    Array.from({ length: 4 }, (_, click) =>
      noise(1400 + click * 350, 0.035, 0.45, { delay: (click * FULL_PULL_SECONDS) / 14 }),
    ),
  launch: () => [
    ...solenoid(150, 0.6),
    noise(500, 0.5, 0.5, { glideTo: 4000, attack: 0.05 }),
    tone('sawtooth', 110, 0.45, 0.12, { glideTo: 880, cutoff: 2000 }),
  ],
  flipperUp: () => solenoid(190, 0.5),
  weakFlip: () => [tone('square', 70, 0.12, 0.2, { cutoff: 700 }), noise(450, 0.05, 0.3)],
  flipperDown: () => solenoid(120, 0.16),
  gate: () => [noise(5200, 0.025, 0.4), noise(4300, 0.03, 0.3, { delay: 0.06 })],
  bumper: ({ index }) => [...solenoid(160, 0.5), ...bell(nth('A5 C6 E6', index), 0.45, 0.22)],
  slingshot: () => [
    ...solenoid(240, 0.42),
    tone('square', 1300, 0.14, 0.1, { glideTo: 220, cutoff: 3000 }),
  ],
  dropTarget: ({ index }) => [
    noise(1100, 0.07, 0.6),
    tone('square', nth('A3 C4 E4', index), 0.2, 0.16, { cutoff: 1800 }),
  ],
  dropBankReset: () => [...solenoid(90, 0.5), noise(700, 0.08, 0.4, { delay: 0.05 })],
  standup: ({ index }) => [
    noise(2000, 0.03, 0.4),
    tone('triangle', nth('D5 E5 G5', index), 0.22, 0.3),
  ],
  rollover: ({ index }) => bell(nth('E6 G6 A6', index), 0.3, 0.18),
  groupDone: ({ index }) => itemAt(GROUP_TUNES, index % GROUP_TUNES.length),
  sequenceDone: () => arpeggio('square', 'E4 A4 B4 E5 A5 B5', 0.07, 0.3, 0.11),
  counterDone: () => arpeggio('triangle', 'C6 C6 C6 . G6', 0.07, 0.35, 0.2),
  inlane: () => arpeggio('sine', 'G5 C6', 0.05, 0.12, 0.16),
  outlane: () => arpeggio('sawtooth', 'E4 Eb4 D4', 0.11, 0.2, 0.13),
  spinner: ({ speed }) => [tone('square', 700 + 450 * speed, 0.035, 0.08), noise(6000, 0.015, 0.2)],
  orbit: () => [
    tone('sine', note('A4'), 0.5, 0.22, { glideTo: note('A6') }),
    ...arpeggio('triangle', 'E5 B5 E6', 0.12, 0.4, 0.16),
  ],
  rampEnter: () => [noise(400, 0.45, 0.8, { glideTo: 2600, attack: 0.08 })],
  rampMade: ({ index }) => [
    tone('sawtooth', 1800, 0.3, 0.14, { glideTo: 110, cutoff: 3500 }),
    ...arpeggio('sawtooth', index ? 'C4 G4 C5 E5' : 'A3 E4 A4 C5', 0.02, 0.9, 0.12),
  ],
  rampExit: () => [noise(2800, 0.04, 0.3), tone('sine', 210, 0.08, 0.3, { delay: 0.07 })],
  saucerCatch: () => [
    ...solenoid(100, 0.35),
    ...[220, 226].map((pitch) =>
      tone('triangle', pitch, 1.1, 0.16, { glideTo: pitch * 4, attack: 0.7 }),
    ),
  ],
  saucerEject: () => [...solenoid(135, 0.55), tone('sine', 1500, 0.2, 0.15, { glideTo: 400 })],
  rescue: () => [0, 0.09, 0.18].map((delay) => tone('triangle', 95, 0.08, 0.5, { delay })),
  goal: () => [
    ...arpeggio('sawtooth', 'C5 E5 G5 C6 G5 C6 E6 G6', 0.1, 0.55, 0.13),
    ...arpeggio('triangle', 'C3 G3 C4', 0.27, 1.1, 0.3),
    noise(7000, 1.4, 0.25, { delay: 0.7 }),
  ],
  drain: () => [
    noise(260, 0.3, 0.8, { glideTo: 80 }),
    tone('sine', 150, 0.22, 0.4, { glideTo: 55 }),
  ],
  ballLost: () => [tone('sawtooth', 330, 0.8, 0.2, { glideTo: 45, cutoff: 1200 })],
  won: () => arpeggio('square', '. . . G4 C5 E5 G5 . E5 G5 C6', 0.13, 0.5, 0.1),
  lost: () => arpeggio('triangle', '. . E4 D4 C4 A3', 0.22, 0.6, 0.25),
} satisfies Partial<Record<TableEvent, Voicer>>;
