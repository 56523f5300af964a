import type { Knobs, Tuning } from '../../../sim/knobs';

export const KNOBS = {
  gravity: {
    label: 'Gravity',
    unit: 'm/s²',
    min: 0,
    max: 30,
    step: 0.1,
    default: 3,
    help: 'Bombs, crates and debris fall by it.',
  },
  shipSpeed: {
    label: 'Ship speed',
    unit: 'm/s',
    min: 3,
    max: 30,
    step: 0.5,
    default: 12,
    help: 'How fast the basic ship moves.',
  },
  shotSpeed: {
    label: 'Shot speed',
    unit: 'm/s',
    min: 6,
    max: 300,
    step: 1,
    default: 26,
    help: 'The slower a shot, the farther ahead you must aim.',
  },
  fireRate: {
    label: 'Fire rate',
    unit: 'per s',
    min: 0.5,
    max: 15,
    step: 0.1,
    default: 3,
    help: 'Rounds a second from the basic gun, while fire is held.',
  },
  marchSpeed: {
    label: 'March speed',
    unit: 'm/s',
    min: 0.3,
    max: 10,
    step: 0.1,
    default: 2.2,
    help: 'Of a full formation. It speeds up as it thins.',
  },
  bombRate: {
    label: 'Bomb rate',
    unit: 'per min',
    min: 0,
    max: 240,
    step: 1,
    default: 62,
    help: 'How often the formation drops a bomb. Easier games start below it.',
  },
  diveRate: {
    label: 'Dive rate',
    unit: 'per min',
    min: 0,
    max: 90,
    step: 1,
    default: 24,
    help: 'How often an alien leaves the formation to dive, strafe or drift.',
  },
  crateRate: {
    label: 'Crate rate',
    unit: '%',
    min: 0,
    max: 100,
    step: 1,
    default: 12,
    help: 'The share of kills that drop ammo. The supply drop comes even at 0.',
  },
} as const satisfies Knobs;

export type Knob = keyof typeof KNOBS;
export type InvadersTuning = Tuning<Knob>;
