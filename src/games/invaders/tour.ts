import type { Tour } from '../contract/tour';

export const TOUR: Tour = [
  {
    stage: 'tidebreaker',
    mode: 'campaign',
    isClimax: ({ type }) => type === 'bossDown',
    shots: [
      { caption: 'Twelve stages, three worlds, and a boss over each.', move: 2 },
      { caption: 'Break its guns, and then go for the core.', move: 3 },
      {
        caption: 'Bring it down before the city burns.',
        move: { from: [-6, 9, 20], to: [3, 8, 23], at: [0, 10, -4], lens: 48 },
      },
    ],
  },
];
