import type { Preset } from '../../../sim/lab-kit';
import type { Knob } from './knobs';

export const PRESETS: readonly Preset<Knob>[] = [
  {
    name: 'Waterfall',
    summary: 'The board tips, and everything pours down it and in again at the top.',
    tuning: { gravity: 12, ghostSpeed: 6.8, poweredSpeed: 10 },
  },
  {
    name: 'Bullfight',
    summary: 'Ghosts are faster than you, but turn wide. Stand, wait, and sidestep.',
    tuning: { ghostSpeed: 7.3, ghostTurnRate: 90, poweredSpeed: 11 },
  },
  {
    name: 'Turbo',
    summary: 'Everyone is faster, you most of all. First to seven.',
    tuning: {
      heroSpeed: 12,
      poweredSpeed: 15,
      ghostSpeed: 8.2,
      powerTime: 5,
      pointsToWin: 7,
    },
  },
  {
    name: 'Sudden death',
    summary: 'A short, fast hunt, and only three points to play for.',
    tuning: { pointsToWin: 3, powerTime: 3, poweredSpeed: 12, burstRate: 45 },
  },
];
