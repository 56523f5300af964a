import type { Preset } from '../../../sim/lab-kit';
import type { Knob } from './knobs';

export const PRESETS: readonly Preset<Knob>[] = [
  {
    name: 'Bouncy castle',
    summary: 'Balls leap along the near edge in arcs. Duck under them.',
    tuning: { gravity: 5, ballSpeed: 4.5, spread: 60, startingChance: 0.5, ramp: 0.03 },
  },
  {
    name: 'Bullet time',
    summary: 'A thick, slow cloud of balls to thread your way through.',
    tuning: { ballSpeed: 2.5, spread: 30, startingChance: 2.5, playerSpeed: 5 },
  },
  {
    name: 'Fastball',
    summary: 'Straight, fast throws. Read the signals, because the balls come too late.',
    tuning: { ballSpeed: 13, spread: 5, playerSpeed: 8, ramp: 0.04 },
  },
  {
    name: 'Ricochet',
    summary: 'Few balls, at wild angles, that gain speed from every bounce.',
    tuning: { spread: 140, elasticity: 1.1, ballSpeed: 4.5, startingChance: 0.6, ramp: 0.03 },
  },
];
