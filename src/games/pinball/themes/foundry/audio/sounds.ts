// Whatever scores rings like struck steel, in the music's key of E minor. The band plays the greater calls.
import { noise, note, tone, type Voice } from '../../../../../audio/voices';
import { nth, solenoid } from '../../../audio/instruments';
import { forceOf, knock } from '../../../audio/knocks';
import type { AudioTheme } from '../../audio';
import { anvil, hum, pouring, ratchet, riff, steam, thud, whistle } from './instruments';

const SCALE = 'E5 G5 A5 B5 D6 E6 G6 A6';

/** Blows on tuned anvils, `gap` seconds apart. A `.` is a rest. */
function peal(names: string, gap: number, gain = 0.14): Voice[] {
  return names
    .split(' ')
    .flatMap((name, index) => (name === '.' ? [] : anvil(note(name), 0.6, gain, 0.7, index * gap)));
}

function klaxon(pitch: number, blasts: number, gap: number, gain: number): Voice[] {
  return Array.from({ length: blasts }, (_, blast) =>
    tone('sawtooth', 0.7 * pitch, 1.5 * gap, gain, {
      glideTo: pitch,
      attack: gap / 4,
      cutoff: 2000,
      delay: blast * gap,
    }),
  );
}

export const VOICES: AudioTheme['voices'] = {
  serve: () => [
    ...ratchet(3, 0.07, 0.4, 900),
    ...anvil(note('E4'), 0.3, 0.2, 0.4, 0.2),
    ...steam(0.3, 0.15, 0.2),
  ],
  plungerDraw: () => ratchet(5, 0.065, 0.45, 1100),
  launch: ({ speed }) => [...thud(0.25, 0.5), ...steam(0.3 + 0.5 * forceOf(speed), 0.55)],
  flipperUp: () => [...solenoid(205, 0.5), noise(5200, 0.08, 0.15)],
  weakFlip: () => [tone('square', 60, 0.12, 0.2, { cutoff: 600 }), ...steam(0.12, 0.25)],
  flipperDown: () => solenoid(135, 0.16),
  gate: () => [...anvil(2900, 0.06, 0.12, 0.3), ...anvil(2600, 0.06, 0.09, 0.3, 0.06)],
  bumper: ({ index, speed }) => [
    ...thud(0.16, 0.42),
    ...anvil(nth('E5 G5 B5', index), 0.55, 0.2, forceOf(speed)),
  ],
  slingshot: ({ speed }) => [...solenoid(200, 0.42), ...steam(0.14 + 0.16 * forceOf(speed), 0.4)],
  dropTarget: ({ index, speed }) => [
    noise(600, 0.16, 0.7, { glideTo: 200 }),
    ...anvil(nth('E4 G4 A4', index), 0.3, 0.22, forceOf(speed)),
  ],
  dropBankReset: () => [...solenoid(90, 0.35), ...anvil(247, 0.25, 0.25, 0.8, 0.05)],
  standup: ({ index, speed }) => [
    ...anvil(nth('A5 B5 D6', index), 0.35, 0.24, forceOf(speed)),
    ...steam(0.3, 0.2, 0.05),
  ],
  rollover: ({ index }) => anvil(nth('B6 D7 E7', index), 0.3, 0.13, 0.4),
  inlane: () => peal('B5 E6', 0.06, 0.1),
  outlane: () => [
    tone('sawtooth', 165, 0.7, 0.2, { glideTo: 98, cutoff: 900 }),
    ...steam(0.5, 0.2),
  ],
  spinner: ({ speed }) => [
    noise(900 + 500 * speed, 0.04, 0.45),
    tone('square', 110 + 60 * speed, 0.04, 0.07),
  ],
  orbit: () => [
    noise(300, 0.6, 0.7, { glideTo: 2400, attack: 0.15 }),
    ...riff('D3 E3', 0.12, 0.6, 0.1),
  ],
  rampEnter: ({ speed }) => [
    ...ratchet(7, 0.045, 0.5, 800),
    tone('sawtooth', 70, 0.5, 0.2, {
      glideTo: 110 + 110 * forceOf(speed),
      cutoff: 900,
      attack: 0.1,
    }),
  ],
  rampMade: ({ index }) => [
    ...riff(index % 2 ? 'G2 A2 B2' : 'E2 G2 A2', 0.09, 0.8),
    ...anvil(note('E6'), 0.7, 0.12, 1, 0.18),
  ],
  rampExit: () => [...anvil(1500, 0.1, 0.1, 0.4), ...thud(0.1, 0.25, 0.07)],
  saucerCatch: () => [...thud(0.3, 0.4), noise(140, 1.1, 0.9, { glideTo: 700, attack: 0.5 })],
  saucerEject: () => [...solenoid(120, 0.55), ...steam(0.35, 0.4)],
  magnetBend: ({ speed }) => hum(0.4, 0.1, 1.1 + forceOf(speed)),
  magnetCatch: () => [...knock('steel', 2), ...thud(0.15, 0.35), ...hum(1.6, 0.13, 1.5, 0.3)],
  magnetThrow: ({ speed }) => [
    ...hum(0.35, 0.12, 0.6 + 6 * forceOf(speed), 0.01),
    noise(4200, 0.1, 0.2 + 0.3 * forceOf(speed)),
  ],
  disc: ({ speed }) => [
    noise(1800, 0.35, 0.45, { glideTo: 3000 + 3000 * forceOf(speed) }),
    tone('sawtooth', 220, 0.3, 0.08, { glideTo: 330 }),
  ],
  diverter: () => [...solenoid(110, 0.35), ...anvil(620, 0.2, 0.14, 0.6, 0.08)],
  lightOn: () => [...solenoid(90, 0.25), ...hum(0.5, 0.07, 2, 0.2), ...peal('. . B5', 0.1, 0.12)],
  lightCollected: () => peal('E6 B6', 0.05, 0.11),
  nextPlayer: () => whistle('B4', 0.7, 0.12),
  groupDone: ({ index }) => [
    ...peal('E5 G5 A5 B5', 0.07),
    ...anvil(nth('E6 D6 G6', index), 1, 0.17, 1, 0.3),
  ],
  sequenceDone: () => peal('E4 . B4 . G5 . D6 . E6', 0.07, 0.14),
  counterDone: () => [...peal('B5 B5 B5', 0.08), ...whistle('E5', 0.7, 0.1, 0.3)],
  rescue: () => [0, 0.1, 0.2].flatMap((delay) => thud(0.1, 0.35, delay)),
  goal: () => [...riff('E2 G2 A2 B2 . D3 E3', 0.13, 1.6), ...whistle('E5', 1.4, 0.11, 0.8)],
  drain: () => [...thud(0.3, 0.45), ...steam(0.9, 0.35, 0.08)],
  ballLost: () => hum(1.3, 0.14, 0.35),
  won: () => [...riff('. . . C3 . D3 . E3', 0.14, 2), ...peal('. . . . . . . E6 B5 E6', 0.14)],
  lost: () => [...riff('. . Bb2 A2 G2 E2', 0.22, 1.8, 0.12), ...steam(1.5, 0.2, 1.1)],

  nudge: () => [tone('sine', 66, 0.25, 0.7, { glideTo: 44 }), ...ratchet(3, 0.05, 0.25, 3200)],
  tiltWarning: () => klaxon(392, 2, 0.25, 0.3),
  tilt: () => [...hum(2.6, 0.2, 0.3), ...steam(2, 0.5), ...thud(0.8, 0.5)],
  skillShot: () => [...peal('E6 . E6 E6', 0.07), ...whistle('B5', 0.8, 0.1, 0.3)],
  multiplier: ({ index }) =>
    Array.from({ length: Math.max(2, index) }, (_, step) =>
      anvil(nth(SCALE, step + 2), 0.4, 0.15, 0.6, 0.35 + step * 0.1),
    ).flat(),
  combo: ({ index }) => [
    tone('sawtooth', nth(SCALE, index) * 0.89, 0.7, 0.16, {
      delay: 0.2,
      glideTo: nth(SCALE, index) * 1.1,
      cutoff: 3200,
    }),
  ],
  kickback: () => [
    ...solenoid(110, 0.6),
    noise(300, 0.6, 0.8, { glideTo: 3500, attack: 0.05 }),
    ...hum(0.4, 0.12, 8),
  ],
  kickbackLit: () => [
    noise(200, 0.6, 0.8, { glideTo: 1200, attack: 0.15, delay: 0.35 }),
    ...peal('. . . . E5', 0.1, 0.12),
  ],
  ballSaved: () => [...ratchet(8, 0.06, 0.4), ...whistle('E5', 0.7, 0.11, 0.5)],
  missionStart: () => [
    ...whistle('E5', 0.35, 0.12),
    ...whistle('E5', 0.9, 0.12, 0.3),
    ...riff('. . . . . . E2 E2 F2', 0.13, 1.3),
  ],
  missionShot: ({ index }) => [...anvil(nth(SCALE, index), 0.7, 0.2), ...steam(0.2, 0.2, 0.04)],
  missionDone: () => [...riff('. G2 . A2 . B2 D3 E3', 0.1, 1.6), ...thud(0.6, 0.5, 0.7)],
  missionFailed: () => [...riff('Bb2 . A2 . E2', 0.12, 0.9, 0.11), ...steam(1, 0.3, 0.5)],
  rankUp: () => peal('. . . . . . . . . . . E5 Ab5 B5 E6', 0.11),
  extraBall: () =>
    [0, 0.2, 0.4, 0.9].flatMap((delay) => [
      ...thud(0.15, 0.5, delay),
      ...anvil(note('B6'), 0.6, 0.1, 1, delay),
    ]),
  lockLit: () => [...pouring(0.7, 0.4, 0.2), ...peal('. . . A5 . B5', 0.08, 0.14)],
  lock: () => [
    ...thud(0.5, 0.6),
    ...steam(1.4, 0.5, 0.05),
    ...pouring(0.8, 0.5),
    ...anvil(note('E4'), 1.4, 0.16),
  ],
  multiball: () => [
    ...klaxon(330, 3, 0.4, 0.2),
    ...ratchet(12, 0.08, 0.3, 700),
    ...pouring(3, 0.8, 0.9),
    ...thud(1.2, 0.55, 1.9),
  ],
  wizard: () => [
    ...klaxon(494, 4, 0.45, 0.25),
    ...hum(2.6, 0.14, 4, 1.6),
    ...steam(1.5, 0.4),
    ...thud(1.5, 0.6, 1.9),
  ],
  release: ({ index }) => [
    ...pouring(0.6, 0.6),
    ...anvil(nth('B5 G5 E5', index), 0.5, 0.16, 0.8, 0.35),
  ],
  jackpot: () => [...thud(0.5, 0.55), ...riff('E3 D3 E3', 0.1, 1), ...peal('E6 . B6', 0.1, 0.14)],
  superJackpot: () => [
    ...thud(1.2, 0.6),
    ...riff('E2 G2 A2 Bb2 B2 D3 E3', 0.11, 2),
    ...whistle('E5', 1.6, 0.11, 0.7),
  ],
  wizardJackpot: () => [
    ...[0, 0.5, 1].flatMap((delay) => [
      ...thud(1.4, 0.55, delay),
      ...anvil(note('E5'), 1.5, 0.16, 1, delay),
    ]),
    ...riff('C3 D3 E3', 0.5, 3),
    ...whistle('B5', 2.4, 0.09, 1),
  ],
  multiballOver: () => [...steam(1.4, 0.45), ...hum(1.2, 0.08, 0.5)],
  bonusCount: ({ index }) =>
    Array.from({ length: 4 }, (_, count) =>
      anvil(nth('E6 G6 B6', index), 0.12, 0.13, 0.5, count * 0.1),
    ).flat(),
  bonus: () => [...thud(0.3, 0.45), ...anvil(note('E6'), 1.3, 0.22)],
};
