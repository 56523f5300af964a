import type { Knobs, Tuning } from '../../../sim/knobs';

export const KNOBS = {
  gravity: {
    label: 'Gravity',
    unit: 'm/s²',
    min: 0,
    max: 25,
    step: 0.1,
    default: 0,
    help: 'Curves balls toward the near edge. Set volleys fly straight, to keep their gap.',
  },
  elasticity: {
    label: 'Elasticity',
    unit: 'ratio',
    min: 0,
    max: 1.2,
    step: 0.01,
    default: 1,
    help: 'Of edge bounces, and of balls that meet. At 1 they swap their sideways speeds exactly.',
  },
  playerSpeed: {
    label: 'Player speed',
    unit: 'm/s',
    min: 2,
    max: 14,
    step: 0.1,
    default: 6,
    help: 'How fast the player runs without sprinting.',
  },
  sprintFactor: {
    label: 'Sprint',
    unit: '×',
    min: 1,
    max: 4,
    step: 0.05,
    default: 2,
    help: 'How many times faster a sprint is.',
  },
  ballSpeed: {
    label: 'Ball speed',
    unit: 'm/s',
    min: 1,
    max: 20,
    step: 0.1,
    default: 6,
    help: 'How fast every ball moves down the court.',
  },
  spread: {
    label: 'Sideways spread',
    unit: '%',
    min: 0,
    max: 150,
    step: 1,
    default: 40,
    help: 'The greatest sideways speed of a throw, as a share of the ball speed.',
  },
  startingChance: {
    label: 'Starting chance',
    unit: '%',
    min: 0,
    max: 20,
    step: 0.1,
    default: 1,
    help: 'The chance, at the start of a run, that an attempt throws a ball.',
  },
  ramp: {
    label: 'Ramp',
    unit: 'points/s',
    min: 0,
    max: 1,
    step: 0.002,
    default: 0.064,
    help: 'The percentage points that the chance gains for each second of the run.',
  },
} as const satisfies Knobs;

export type Knob = keyof typeof KNOBS;
export type DodgeballTuning = Tuning<Knob>;
