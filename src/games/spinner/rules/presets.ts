import type { Preset } from '../../../sim/lab-kit';
import type { Knob } from './knobs';

export const PRESETS: readonly Preset<Knob>[] = [
  {
    name: 'Mortar',
    summary: 'Slow, heavy shots that fall in arcs and bounce off the floor.',
    tuning: { gravity: 22, shotSpeed: 15, shotMass: 10 },
  },
  {
    name: 'Roulette',
    summary: 'The blob hardly slows. Lead your shots, and pick your moment.',
    tuning: { spinDamping: 0.2, shotSpeed: 36, shotMass: 3, missesPerVolley: 5 },
  },
  {
    name: 'Treacle',
    summary: 'The blob barely turns, so only bank shots reach its far side.',
    tuning: { spinDamping: 4, shotMass: 4, shotSpeed: 20, missesPerVolley: 5 },
  },
  {
    name: 'Avalanche',
    summary: 'Few colours and huge pops, but every miss brings a volley.',
    tuning: { colours: 2, missesPerVolley: 1, shotSpeed: 42, gravity: 6 },
  },
];
