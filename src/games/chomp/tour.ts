import type { Tour } from '../contract/tour';
import type { RushState } from './rules/rush/state';

/** Of the ghosts that are eaten on one orb. */
const MID_FEAST = 22;

export const TOUR: Tour = [
  {
    stage: 'event-horizon',
    mode: 'rush',
    isClimax: ({ type }, { state }) => type === 'eaten' && (state as RushState).feast >= MID_FEAST,
    shots: [
      {
        caption: 'Every ghost that you wake joins the train behind you.',
        move: { from: [-9, -26, 24], to: [-4, -26, 26], at: [0, -2, 0], lens: 32 },
      },
      {
        caption: 'The longer the train, the greater the prize.',
        move: { from: [-4, -26, 26], to: [0, -25, 28], at: [0, -2, 0], lens: 32 },
      },
      {
        caption: 'Take the orb, turn round, and eat them all.',
        move: { from: [0, -25, 28], to: [4, -26, 26], at: [0, -2, 0], lens: 32 },
      },
    ],
  },
];
