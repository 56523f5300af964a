import type { Preset } from '../../../sim/lab-kit';
import { DEGREE, sin } from '../../../sim/math';
import type { Knob } from './knobs';

/** That of a real table. */
const SLOPE = 6.5 * DEGREE;

function downTheTable(surfaceGravity: number): number {
  return Math.round(surfaceGravity * sin(SLOPE) * 100) / 100;
}

export const PRESETS: readonly Preset<Knob>[] = [
  {
    name: 'Real table',
    summary: 'A 6.5° table on Earth: a little slower, with more time to aim.',
    tuning: { gravity: downTheTable(9.81) },
  },
  {
    name: 'Moon',
    summary: 'The same table on the Moon. The ball floats, and soft coils are enough.',
    tuning: {
      gravity: downTheTable(1.62),
      flipperStrength: 0.7,
      bumperKick: 0.9,
      slingshotKick: 0.8,
      plungerPower: 1.2,
    },
  },
  {
    name: 'Jupiter',
    summary: 'The same table on Jupiter, with coils strong enough to fight it.',
    tuning: {
      gravity: downTheTable(24.79),
      flipperStrength: 2.5,
      bumperKick: 1.9,
      slingshotKick: 1.5,
      plungerPower: 2.8,
    },
  },
  {
    name: 'Superball',
    summary: 'Everything is rubber, and the ball hardly ever settles.',
    tuning: { elasticity: 0.92, friction: 0.7, bumperKick: 2, gravity: 1.2 },
  },
];
