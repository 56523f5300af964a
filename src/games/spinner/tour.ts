import type { Tour } from '../contract/tour';
import type { SpinnerEvent } from './rules/events';

/** In bubbles. */
const BIG_DROP = 40;

export const TOUR: Tour = [
  {
    stage: 'treasure-chest',
    mode: 'puzzle',
    isClimax: ({ type, bubbles }: SpinnerEvent) => type === 'cut' && bubbles.length >= BIG_DROP,
    shots: [
      {
        caption: 'Forty puzzles, and every hit spins the whole blob.',
        move: { from: [-12, 2, 25], to: [-5, 2, 25], at: [0, -0.6, 0], lens: 43 },
      },
      {
        caption: 'Cut the right link, and everything falls.',
        move: { from: [-5, 2, 25], to: [4, 1, 24], at: [0, -0.6, 0], lens: 43 },
      },
    ],
  },
];
