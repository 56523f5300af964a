import type { Preset } from '../../../sim/lab-kit';
import { downSlope, WORLDS } from '../../../sim/worlds';
import type { Knob } from './knobs';

/** `slope` is that of the real table, in degrees. */
export function presetsOf(slope: number): Preset<Knob>[] {
  const downTheTable = (surfaceGravity: number): number => downSlope(surfaceGravity, slope);
  return [
    {
      name: 'Real table',
      summary: `The table at ${slope}° on Earth: a little slower, with more time to aim.`,
      tuning: { gravity: downTheTable(WORLDS.Earth) },
    },
    {
      name: 'Moon',
      summary: 'The same table on the Moon. The ball floats, and soft coils are enough.',
      tuning: {
        gravity: downTheTable(WORLDS.Moon),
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
        gravity: downTheTable(WORLDS.Jupiter),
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
}
