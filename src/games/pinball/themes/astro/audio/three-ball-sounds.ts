// The calls of Three balls. They ring out over the table's own knocks, so the greater the longer.
import { arpeggio, noise, note, tone, type Voice } from '../../../../../audio/voices';
import { bell, nth, solenoid } from '../../../audio/instruments';
import type { PinballEvent, ThreeBallEvent } from '../../../rules/events';

function chord(notes: string, delay: number, seconds: number, gain: number): Voice[] {
  return notes
    .split(' ')
    .map((name) => tone('sawtooth', note(name), seconds, gain, { delay, cutoff: 3200 }));
}

function boom(delay: number, seconds: number): Voice[] {
  return [
    tone('sine', 110, seconds, 0.6, { delay, glideTo: 30 }),
    noise(1800, seconds, 0.6, { delay, glideTo: 120 }),
  ];
}

function siren(from: number, to: number, times: number, seconds: number): Voice[] {
  return Array.from({ length: times }, (_, sweep) =>
    tone('square', from, seconds * 1.4, 0.13, {
      delay: sweep * seconds,
      glideTo: to,
      attack: seconds / 2,
      cutoff: 2400,
    }),
  );
}

export const THREE_BALL_VOICES: Record<ThreeBallEvent, (event: PinballEvent) => Voice[]> = {
  nudge: () => [
    tone('sine', 72, 0.2, 0.8, { glideTo: 44 }),
    noise(1500, 0.05, 0.25, { delay: 0.07 }),
  ],
  tiltWarning: () => [0, 0.22].map((delay) => tone('square', 311, 0.3, 0.25, { delay })),
  tilt: () =>
    [82, 87].map((pitch) => tone('sawtooth', pitch, 2.4, 0.35, { glideTo: 40, attack: 0.3 })),
  skillShot: () => [
    noise(900, 0.3, 0.5, { glideTo: 7000, attack: 0.2 }),
    ...arpeggio('square', '. . . E6 A6 E6 A6 C7', 0.08, 0.4, 0.11),
  ],
  multiplier: ({ index }) =>
    Array.from({ length: Math.max(2, index) }, (_, step) =>
      tone('triangle', 440 * (1 + step / 2), 0.3, 0.22, { delay: 0.35 + step * 0.1 }),
    ),
  combo: ({ index }) => [
    tone('square', nth('E4 G4 A4 C5 D5 E5', index), 0.4, 0.16, { delay: 0.16, glideTo: 2600 }),
  ],
  kickback: () => [...solenoid(110, 0.8), tone('sawtooth', 2400, 0.4, 0.25, { glideTo: 160 })],
  kickbackLit: () => arpeggio('square', '. . . . A3 A3 E4', 0.09, 0.14, 0.16),
  ballSaved: () => [
    tone('triangle', 160, 0.7, 0.35, { glideTo: 1320, attack: 0.4 }),
    ...arpeggio('sine', '. . . . . E6 A6', 0.1, 0.5, 0.2),
  ],
  missionStart: () => [
    ...arpeggio('sine', 'A6 A6 . A6', 0.09, 0.06, 0.15),
    ...chord('D3 A3 D4', 0.5, 0.4, 0.14),
    ...chord('E3 B3 E4', 0.85, 1.3, 0.14),
  ],
  missionShot: ({ index }) => [
    ...bell(nth('A4 C5 D5 E5 G5 A5 C6 D6', index), 0.3, 0.2),
    noise(8000, 0.2, 0.2, { delay: 0.04 }),
  ],
  missionDone: () => [
    ...chord('F3 C4 A4', 0.1, 0.3, 0.13),
    ...chord('G3 D4 B4', 0.35, 0.3, 0.13),
    ...chord('A3 E4 Db5 A5', 0.6, 1.5, 0.13),
  ],
  missionFailed: () => arpeggio('square', 'E5 . Bb4 . E4', 0.11, 0.45, 0.14),
  rankUp: () => arpeggio('triangle', '. . . . . . . . . . . A5 Db6 E6 A6', 0.11, 0.6, 0.2),
  extraBall: () =>
    [0, 0.18, 0.36, 0.9].flatMap((delay) => [
      noise(420, 0.09, 1, { delay }),
      tone('sine', note('E7'), 0.5, 0.12, { delay }),
    ]),
  lockLit: () => arpeggio('sine', '. . . B5 . B5 E6', 0.08, 0.16, 0.25),
  lock: () => [...solenoid(70, 0.7), tone('sine', 3200, 0.9, 0.2, { glideTo: 200, delay: 0.1 })],
  multiball: () => [...siren(330, 990, 3, 0.55), ...boom(1.7, 1.4)],
  wizard: () => [
    ...['A1', 'E2', 'A2', 'E3'].map((name) =>
      tone('sawtooth', note(name), 2.6, 0.2, {
        glideTo: 4 * note(name),
        attack: 1.6,
        cutoff: 1500,
      }),
    ),
    ...boom(0, 1.2),
  ],
  release: ({ index }) => [tone('triangle', 1800 - 300 * index, 0.35, 0.25, { glideTo: 300 })],
  jackpot: () => [...boom(0, 0.5), ...arpeggio('square', 'A5 E6 A5 E6 A6', 0.07, 0.5, 0.14)],
  superJackpot: () => [
    ...boom(0, 1.2),
    ...arpeggio('sawtooth', 'A4 Db5 E5 A5 Db6 E6 A6 E6 A6 E6 A6', 0.09, 0.6, 0.16),
  ],
  wizardJackpot: () => [
    ...[0, 0.5, 1].flatMap((delay) => boom(delay, 1.6)),
    ...chord('A2 E3 A3 Db4 E4 A4', 1, 2.8, 0.12),
  ],
  multiballOver: () => [noise(5000, 1.1, 0.5, { glideTo: 300, attack: 0.25 })],
  bonusCount: ({ index }) =>
    Array.from({ length: 6 }, (_, count) =>
      tone('square', nth('C5 E5 G5', index), 0.05, 0.14, { delay: count * 0.07 }),
    ),
  bonus: () => [
    noise(3000, 0.06, 0.5),
    ...bell(note('C7'), 1.1, 0.2),
    ...bell(note('G6'), 1.1, 0.2),
  ],
};
