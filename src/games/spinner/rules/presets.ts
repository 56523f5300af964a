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

export const PUZZLE_PRESETS: readonly Preset<Knob>[] = [
  {
    name: 'Plumb line',
    summary: 'The heavy side drops at once, and stays there.',
    tuning: { gravity: 55, spinDamping: 4, shotSpeed: 36 },
  },
  {
    name: 'Metronome',
    summary: 'Nothing stops the swing. Pick your moment.',
    tuning: { gravity: 25, spinDamping: 0, shotMass: 2 },
  },
  {
    name: 'Feather',
    summary: 'Quick shots, too light to turn the blob.',
    tuning: { shotMass: 0.5, shotSpeed: 34 },
  },
  {
    name: 'Squash',
    summary: 'Slow shots fall in arcs, and come off the walls faster than they went in.',
    tuning: { gravity: 16, shotSpeed: 14, elasticity: 1.15 },
  },
];
