import type { Knobs, Tuning } from '../../../sim/knobs';

export const KNOBS = {
  gravity: {
    label: 'Gravity',
    unit: 'm/s²',
    min: 0,
    max: 20,
    step: 0.1,
    default: 0,
    help: 'Tilts the board. Everything drifts down it, the orb fastest and the ghosts slowest.',
  },
  heroSpeed: {
    label: 'Hero speed',
    unit: 'm/s',
    min: 2,
    max: 16,
    step: 0.1,
    default: 7,
    help: 'How fast the hero moves without power.',
  },
  poweredSpeed: {
    label: 'Powered speed',
    unit: 'm/s',
    min: 2,
    max: 20,
    step: 0.1,
    default: 8.5,
    help: 'How fast the hero moves with power.',
  },
  ghostSpeed: {
    label: 'Ghost speed',
    unit: 'm/s',
    min: 1,
    max: 16,
    step: 0.1,
    default: 6.2,
    help: 'How fast a ghost chases on level 1. Higher levels add to it.',
  },
  ghostTurnRate: {
    label: 'Ghost turn rate',
    unit: '°/s',
    min: 30,
    max: 720,
    step: 5,
    default: 300,
    help: 'The lower it is, the wider a ghost swings past a sidestep.',
  },
  burstRate: {
    label: 'Burst rate',
    unit: 'per min',
    min: 0,
    max: 60,
    step: 1,
    default: 30,
    help: 'How often the ghosts, between them, get a burst ready.',
  },
  powerTime: {
    label: 'Power time',
    unit: 's',
    min: 1,
    max: 20,
    step: 0.5,
    default: 8,
    help: 'How long power lasts on level 1. Higher levels shorten it.',
  },
  pointsToWin: {
    label: 'Points to win',
    unit: 'points',
    min: 1,
    max: 21,
    step: 1,
    default: 11,
    help: 'The first side to reach this wins.',
  },
} as const satisfies Knobs;

export type Knob = keyof typeof KNOBS;
export type ChompTuning = Tuning<Knob>;
