import type { Knobs, Tuning } from '../../../sim/knobs';

export const KNOBS = {
  gravity: {
    label: 'Gravity',
    unit: 'bubbles/s²',
    min: 0,
    max: 60,
    step: 0.5,
    default: 0,
    help: 'Bends shots downward. The blob is balanced on its hub, and does not feel it.',
  },
  elasticity: {
    label: 'Elasticity',
    unit: 'ratio',
    min: 0.1,
    max: 1.2,
    step: 0.01,
    default: 1,
    help: 'The share of its speed toward a wall that a shot has when it comes off.',
  },
  shotSpeed: {
    label: 'Shot speed',
    unit: 'bubbles/s',
    min: 8,
    max: 60,
    step: 0.5,
    default: 26,
    help: 'How fast a shot leaves the gun. A faster one also spins the blob harder.',
  },
  shotMass: {
    label: 'Shot mass',
    unit: 'bubbles',
    min: 0.5,
    max: 20,
    step: 0.5,
    default: 6,
    help: 'How hard a flying bubble pushes the blob. Once stuck, it weighs the same as the rest.',
  },
  spinDamping: {
    label: 'Spin damping',
    unit: '1/s',
    min: 0,
    max: 5,
    step: 0.05,
    default: 1.2,
    help: 'How quickly the water slows the blob. At 0 it never stops.',
  },
  colours: {
    label: 'Colours',
    unit: 'in round 1',
    min: 2,
    max: 6,
    step: 1,
    default: 4,
    help: 'Every second round adds one, up to six. A new count repaints the blob.',
  },
  missesPerVolley: {
    label: 'Volley every',
    unit: 'misses',
    min: 1,
    max: 10,
    step: 1,
    default: 3,
    help: 'From round 2, this many shots that pop nothing bring new bubbles in from the edges.',
  },
} as const satisfies Knobs;

export type Knob = keyof typeof KNOBS;
export type SpinnerTuning = Tuning<Knob>;
