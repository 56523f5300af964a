import type { ShowcaseSpec } from '../contract/showcase';
import type { ChompState } from './rules/state';

export const SHOWCASE: ShowcaseSpec<ChompState> = {
  mode: 'level-5',
  isReady: ({ score, power, orbWait, orb }) => score >= 3 && power === 0 && !orb && orbWait < 700,
  focus: ({ hero }) => [hero.x, hero.y, 0],
  screen: { from: [0, -25, 33], at: [0, -0.8, 0], lens: 29 },
  scenes: [
    {
      highlights: ['eaten', 'dodge'],
      moves: [
        {
          caption: 'Four ghosts, each with a mind of its own.',
          from: [-13, -19, 11],
          to: [-3, -22, 12],
          at: [0, -1.5, 0],
          lens: 40,
        },
        {
          caption: 'Eat the orb, and the hunt turns round.',
          from: [2, -13, 11],
          to: [-2, -13, 11],
          at: [0, 0, 0.5],
          lens: 42,
          follows: { camera: 0.6, aim: 0.75 },
        },
        {
          caption: 'Leave by one edge, and come in at the other.',
          from: [15, -17, 13],
          to: [7, -21, 15],
          at: [0, -1.5, 0],
          lens: 42,
        },
        {
          caption: 'First to eleven, against the ghosts or a friend.',
          from: [0, -19, 16],
          to: [0, -24, 27],
          at: [0, -2, 0],
          lens: 38,
        },
      ],
    },
  ],
};
