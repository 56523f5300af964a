import type { Preset } from '../../../../sim/lab-kit';
import type { Knob } from '../knobs';

export const PRESETS: readonly Preset<Knob>[] = [
  {
    name: 'Snowfall',
    summary: 'Bombs drift down in their dozens. Pick them off before they land.',
    tuning: { gravity: 0, bombRate: 110, fireRate: 5, shotSpeed: 40, crateRate: 35 },
  },
  {
    name: 'Hailstorm',
    summary: 'Bombs drop like stones. A quick ship gets out from under.',
    tuning: { gravity: 20, bombRate: 75, shipSpeed: 18 },
  },
  {
    name: 'Gatling',
    summary: 'A hose of fire, fed by crates, against a fleet at the double.',
    tuning: { fireRate: 11, shotSpeed: 45, crateRate: 70, marchSpeed: 5, bombRate: 130 },
  },
  {
    name: 'Dogfight',
    summary: 'Everyone breaks ranks, and your shots arrive at once.',
    tuning: {
      diveRate: 80,
      bombRate: 65,
      fireRate: 2,
      shotSpeed: 160,
      shipSpeed: 16,
      marchSpeed: 1.2,
    },
  },
];
