import { withDefaults, type Knobs, type Tuning } from '../../../../sim/knobs';
import { KNOBS as DUEL } from '../knobs';
import type { RushBoard } from './plan';

export const KNOBS = {
  gravity: { ...DUEL.gravity, max: 30, help: 'Pulls the hero and loose ghosts down the board.' },
  elasticity: {
    ...DUEL.elasticity,
    default: 0.8,
    help: 'How hard bumpers and gates fling, and how hunters rebound from other ghosts.',
  },
  heroSpeed: { ...DUEL.heroSpeed, help: 'How fast the hero moves before the chain adds to it.' },
  hunterSpeed: {
    label: 'Hunter speed',
    unit: 'm/s',
    min: 0,
    max: 10,
    step: 0.1,
    default: 2.6,
    help: 'How fast a hunter chases before the chain adds to it.',
  },
  powerTime: {
    ...DUEL.powerTime,
    default: 4,
    help: 'How long an orb lasts. Each ghost that is eaten wins a little back.',
  },
  dashCooldown: {
    label: 'Dash cooldown',
    unit: 's',
    min: 0.5,
    max: 15,
    step: 0.1,
    default: 4,
    help: 'How soon the hero can dash again.',
  },
  grip: {
    label: 'Grip on ice',
    unit: 'per s',
    min: 0.5,
    max: 12,
    step: 0.1,
    default: 4,
    isLogarithmic: true,
    help: 'How quickly the hero turns and stops on ice.',
  },
} as const satisfies Knobs;

export type Knob = keyof typeof KNOBS;
export type RushTuning = Tuning<Knob>;

function gravityHelp({ tilt, wells }: RushBoard): string {
  if (wells.length > 0) return 'The pull of a well, at its strongest: 2 m from its middle.';
  return tilt ? 'The sideways pull at the top of each tilt.' : KNOBS.gravity.help;
}

export function knobsOf(board: RushBoard): Knobs<Knob> {
  const { gravity, elasticity, hunterSpeed } = board;
  const knobs = { ...KNOBS, gravity: { ...KNOBS.gravity, help: gravityHelp(board) } };
  return withDefaults(knobs, { gravity, elasticity, hunterSpeed });
}
