import { withDefaults, type Knobs, type Tuning } from '../../../../sim/knobs';
import { KNOBS as SURVIVAL } from '../knobs';
import { VENUES, type Venue } from './plan';

const KNOBS = {
  gravity: {
    ...SURVIVAL.gravity,
    min: 1,
    max: 40,
    default: VENUES.gym.gravity,
    help: 'Balls and jumpers fall by it. In strong gravity a throw drops short.',
  },
  elasticity: {
    ...SURVIVAL.elasticity,
    max: 1,
    default: VENUES.gym.elasticity,
    help: 'How balls bounce off the floor, the walls and each other, and so how long they stay live.',
  },
  playerSpeed: SURVIVAL.playerSpeed,
  sprintFactor: { ...SURVIVAL.sprintFactor, max: 3, default: 1.6 },
  throwSpeed: {
    label: 'Throw speed',
    unit: 'm/s',
    min: 8,
    max: 36,
    step: 0.5,
    default: 20,
    help: 'How fast your fully charged throw leaves your hand.',
  },
  jumpSpeed: {
    label: 'Jump speed',
    unit: 'm/s',
    min: 2,
    max: 10,
    step: 0.1,
    default: 5.4,
    help: 'How fast you leave the floor. No jump is higher than 3 m.',
  },
  catchWindow: {
    label: 'Catch window',
    unit: 's',
    min: 0.02,
    max: 0.6,
    step: 0.01,
    default: 0.16,
    help: 'How long your hands stay open after the press.',
  },
  curve: {
    label: 'Curve',
    unit: '°/s',
    min: 0,
    max: 180,
    step: 1,
    default: 85,
    help: 'How fast a curve ball turns.',
  },
} as const satisfies Knobs;

export type Knob = keyof typeof KNOBS;
export type MatchTuning = Tuning<Knob>;

export function knobsOf(venue: Venue): Knobs<Knob> {
  const { gravity, elasticity } = VENUES[venue];
  return withDefaults(KNOBS, { gravity, elasticity });
}
