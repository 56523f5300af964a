import type { Tour } from '../contract/tour';

export const TOUR: Tour = [
  {
    stage: 'live-wires',
    mode: 'tournament',
    isClimax: ({ type }) => type === 'won',
    shots: [
      {
        caption: 'A tournament of twelve teams, from the gym to orbit.',
        move: { from: [-14, -19, 8], to: [-9, -21, 9], at: [1, 1, 1.5], lens: 40 },
      },
      {
        caption: 'Dodge, catch, and throw it back.',
        move: { from: [3, -21, 9], to: [0, -21, 10], at: [0, 0, 1.2], lens: 36 },
      },
      { caption: 'Knock out the whole team to go through.' },
    ],
  },
];
