import type { ShowcaseSpec } from '../contract/showcase';
import type { ClassicState } from './rules/classic/state';
import { WARP_TICKS } from './rules/classic/waves';

export const SHOWCASE: ShowcaseSpec<ClassicState> = {
  mode: 'ace',
  isReady: ({ wave, warpLeft }) => wave >= 4 && warpLeft < WARP_TICKS / 3,
  focus: ({ ships: [ship] }) => [ship.x, 0, 0],
  screen: { from: [0, 5, 40], at: [0, 9.3, 0], lens: 32 },
  scenes: [
    {
      highlights: ['flagshipDown', 'intercept'],
      moves: [
        {
          caption: 'Wave after wave warps in over the city.',
          from: [-9, 9, 22],
          to: [5, 10, 23],
          at: [0, 14, 0],
          lens: 42,
        },
        {
          caption: 'Shoot the bombs, or the city burns.',
          from: [3, 1, 17],
          to: [-3, 1, 17],
          at: [0, 7.5, 0],
          lens: 62,
          follows: { camera: 0.7, aim: 0.6 },
        },
        {
          caption: 'Divers, strafers and drifters break ranks.',
          from: [12, 8, 30],
          to: [4, 6, 32],
          at: [0, 8.5, 0],
          lens: 42,
        },
        {
          caption: 'Earn your wings, and unlock better guns.',
          from: [-7, 5, 30],
          to: [-2, 4, 40],
          at: [0, 8, 0],
          lens: 40,
        },
      ],
    },
  ],
};
