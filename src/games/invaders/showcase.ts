import type { ShowcaseSpec } from '../contract/showcase';
import type { ClassicState } from './rules/classic/state';
import { WARP_TICKS } from './rules/classic/waves';

export const SHOWCASE: ShowcaseSpec<ClassicState> = {
  mode: 'ace',
  isReady: ({ wave, warpLeft }) => wave >= 4 && warpLeft < WARP_TICKS / 3,
  focus: ({ ships: [ship] }) => [ship.x, 0, 0],
  screen: { from: [3, 7, 26], at: [0, 8.6, -3], lens: 44 },
  scenes: [
    {
      highlights: ['flagshipDown', 'intercept'],
      moves: [
        {
          caption: 'Wave after wave warps in over the city.',
          from: [-8, 11, 15],
          to: [7, 12, 15],
          at: [0, 13, -4.5],
          lens: 48,
        },
        {
          caption: 'Shoot the bombs, or the city burns.',
          from: [4, 2.5, 13],
          to: [-2, 2.5, 13],
          at: [0, 6.6, -2.5],
          lens: 62,
          follows: { camera: 0.7, aim: 0.6 },
        },
        {
          caption: 'Divers, strafers and drifters break ranks.',
          from: [15, 8, 18],
          to: [7, 6, 22],
          at: [0, 8, -3],
          lens: 52,
        },
        {
          caption: 'Earn your wings, and unlock better guns.',
          from: [-7, 5, 22],
          to: [2, 6, 28],
          at: [0, 8, -3],
          lens: 48,
        },
      ],
    },
  ],
};
