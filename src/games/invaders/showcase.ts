import type { ShowcaseSpec } from '../contract/showcase';
import type { ClassicState } from './rules/classic/state';
import { WARP_TICKS } from './rules/classic/waves';

export const SHOWCASE: ShowcaseSpec<ClassicState> = {
  mode: 'ace',
  isReady: ({ wave, warpLeft }) => wave >= 4 && warpLeft < WARP_TICKS / 3,
  focus: ({ ships: [ship] }) => [ship.x, 0, 0],
  screen: { from: [3, 7, 26], at: [0, 8.6, -3], lens: 44 },
  highlights: ['flagshipDown', 'intercept'],
  moves: [
    {
      from: [-8, 11, 15],
      to: [7, 12, 15],
      at: [0, 13, -4.5],
      lens: 48,
    },
    {
      from: [4, 2.5, 13],
      to: [-2, 2.5, 13],
      at: [0, 6.6, -2.5],
      lens: 62,
      follows: { camera: 0.7, aim: 0.6 },
    },
    {
      from: [15, 8, 18],
      to: [7, 6, 22],
      at: [0, 8, -3],
      lens: 52,
    },
    {
      from: [-7, 5, 22],
      to: [2, 6, 28],
      at: [0, 8, -3],
      lens: 48,
    },
  ],
};
