// Every event, on chimes, coils and relays.
import { noise, tone, type Voice } from '../../../../../audio/voices';
import { bell, solenoid } from '../../../audio/instruments';
import { knock } from '../../../audio/knocks';
import { FULL_PULL_SECONDS } from '../../../rules/plunger';
import type { AudioTheme } from '../../audio';
import {
  after,
  buzz,
  chime,
  knocker,
  motor,
  reelStep,
  relay,
  ring,
  ringUp,
  run,
} from './machinery';

/** The bonus unit, or any other stepper, is wound on. */
function stepper(steps: number, pitch: number): Voice[] {
  return Array.from({ length: steps }, (_, step) => after(0.07 * step, relay(pitch, 0.4))).flat();
}

export const VOICES: AudioTheme['voices'] = {
  serve: () => [...run('...'), ...after(0.4, solenoid(110, 0.5))],
  plungerDraw: () =>
    Array.from({ length: 5 }, (_, creak) =>
      noise(900 + 220 * creak, 0.05, 0.4, { delay: (creak * FULL_PULL_SECONDS) / 12 }),
    ),
  launch: ({ speed }) => [
    ...solenoid(140, 0.55),
    ...knock('steel', speed),
    tone('triangle', 190, 0.35, 0.16, { glideTo: 150 }),
  ],
  flipperUp: () => [...solenoid(165, 0.42), ...knock('wood', 2), ...buzz(0.3, 0.1)],
  weakFlip: () => [...buzz(0.25, 0.2), noise(450, 0.05, 0.3)],
  flipperDown: () => solenoid(105, 0.17),
  gate: () => [noise(4800, 0.025, 0.4), noise(3900, 0.03, 0.3, { delay: 0.07 })],
  bumper: ({ points, speed }) => [
    ...solenoid(150, 0.4),
    ...bell(620, 0.14, 0.22),
    ...knock('plastic', speed),
    ...ringUp(points),
  ],
  slingshot: ({ points, speed }) => [
    ...solenoid(220, 0.36),
    ...knock('rubber', speed),
    ...ringUp(points, 0.14),
  ],
  dropTarget: ({ points, speed }) => [
    ...knock('plastic', speed),
    ...after(0.05, knock('wood', 1)),
    ...ringUp(points),
  ],
  dropBankReset: () => [
    ...solenoid(80, 0.55),
    ...buzz(0.2, 0.1),
    ...after(0.05, knock('plastic', 2)),
  ],
  standup: ({ points, speed }) => [...knock('plastic', speed), ...relay(1800), ...ringUp(points)],
  rollover: ({ points }) => [...relay(3600), ...after(0.1, relay(2400)), ...ringUp(points, 0.16)],
  inlane: ({ points }) => [...relay(3000), ...ringUp(points, 0.14)],
  outlane: ({ points }) => [...relay(1500, 0.4), ...after(0.1, buzz(0.5, 0.1)), ...ringUp(points)],
  button: ({ points }) => [...relay(4400), ...ringUp(points, 0.15)],
  captive: ({ points, speed }) => [
    ...knock('steel', speed),
    ...bell(1397, 1.4, 0.26),
    ...after(0.13, ringUp(points, 0.14)),
  ],
  // It comes many times a second, so its bar is struck lightly.
  spinner: ({ points }) => [...reelStep(0.3), ...(points > 0 ? bell(1047, 0.25, 0.08) : [])],
  orbit: ({ points }) => [...stepper(2, 2800), ...ringUp(points)],
  rampEnter: () => [noise(400, 0.45, 0.8, { glideTo: 1800, attack: 0.08 })],
  rampMade: () => run('210'),
  rampExit: () => after(0.06, knock('wood', 1.2)),
  saucerCatch: ({ points }) => [
    ...knock('steel', 0.6),
    ...knock('felt', 2),
    ...after(0.2, ringUp(points)),
  ],
  saucerEject: () => [...solenoid(125, 0.55), ...knock('steel', 1.5)],
  lightOn: () => [...stepper(2, 1900), ...after(0.14, chime(0, 0.12))],
  lightCollected: () => chime(1, 0.12),
  groupDone: () => after(0.13, run('2100')),
  sequenceDone: () => run('3210'),
  counterDone: () => [...run('210210.0', 0.15), ...after(0.5, ring(5))],
  special: () => [...knocker(), ...after(0.4, run('2.1.0.00'))],
  goal: () => [...knocker(), ...after(0.1, ring(4, 0.2)), ...after(0.6, run('210'))],
  nextPlayer: () => [...stepper(4, 1400), ...after(0.3, run('33'))],
  rescue: () => [0, 0.09, 0.18].flatMap((delay) => after(delay, solenoid(95, 0.4))),
  drain: () => [noise(260, 0.3, 0.7, { glideTo: 90 }), ...after(0.12, knock('wood', 1.5))],
  ballLost: () => [...relay(1100, 0.5), ...motor(0.8), ...after(0.35, stepper(2, 900))],
  won: () => after(0.4, [...run('2.10.10'), ...after(1, knocker())]),
  lost: () => after(0.4, [...run('0.1.2'), ...after(0.8, solenoid(70, 0.4))]),

  skillShot: () => run('0010'),
  multiplier: () => [...stepper(3, 2200), ...after(0.25, run('10'))],
  combo: ({ index }) => run('0'.repeat(Math.min(5, index + 1))),
  kickback: () => [...solenoid(100, 0.6), ...knock('steel', 3), ...after(0.06, knock('wood', 3))],
  kickbackLit: () => [...stepper(2, 1500), ...after(0.14, chime(2, 0.14))],
  ballSaved: () => [...ring(2), ...run('..20')],
  missionStart: () => run('3.3.10'),
  missionShot: () => run('10'),
  missionDone: () => [...run('21021', 0.15), ...after(0.7, [...knocker(), ...chime(3, 0.3)])],
  missionFailed: () => [...run('012'), ...after(0.4, buzz(0.5, 0.12))],
  rankUp: () => after(0.9, [...stepper(3, 2600), ...chime(0)]),
  extraBall: () => [...knocker(), ...after(0.3, run('000'))],
  lockLit: () => [...stepper(3, 1700), ...after(0.2, chime(1, 0.15))],
  lock: () => [...solenoid(85, 0.5), ...run('.22')],
  multiball: () => run('000111222'),
  wizard: () => [...knocker(), ...after(0.3, run('333222111', 0.24))],
  release: () => [...relay(2000), ...after(0.09, solenoid(115, 0.5))],
  jackpot: () => run('22222', 0.22),
  superJackpot: () => [...knocker(), ...run('2020202'), ...ring(9)],
  wizardJackpot: () =>
    [0, 0.35, 0.7].flatMap((delay, bar) => after(delay, [...knocker(), ...chime(2 - bar)])),
  multiballOver: () => [...relay(1200, 0.45), ...run('.12', 0.14)],
  bonusCount: () => [...stepper(1, 1600), ...chime(3, 0.14)],
  bonus: () => run('223'),
  nudge: () => [...knock('felt', 2.5), tone('sine', 70, 0.3, 0.4)],
  tiltWarning: () => [...knock('steel', 1), ...buzz(0.4, 0.2)],
  tilt: () => [...solenoid(65, 0.7), ...buzz(1.8, 0.28)],
};
