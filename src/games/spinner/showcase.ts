import type { ShowcaseSpec } from '../contract/showcase';
import type { SpinnerState } from './rules/state';

export const SHOWCASE: ShowcaseSpec<SpinnerState> = {
  mode: 'classic',
  isReady: ({ round, tick, roundStartedAt }) => round >= 3 && tick > roundStartedAt + 600,
  focus: ({ flyers: [shot] }) => (shot ? [shot.x, shot.y, 0] : [0, 3, 0]),
  // From the player's eye, where the blob needs only its front layer.
  screen: { from: [0, 1, 29], at: [0, 0, 0], lens: 36 },
  highlights: ['cut', 'cleared'],
  moves: [
    {
      from: [-11, 2, 17],
      to: [11, 3, 17],
      at: [0, 0, 0],
      lens: 46,
    },
    {
      from: [3, 0, 15],
      to: [-3, 1, 14],
      at: [0, 0, 0],
      lens: 42,
      follows: { camera: 0.25, aim: 0.45 },
    },
    {
      from: [7, -7, 19],
      to: [-2, -7, 20],
      at: [0, 1.5, 0],
      lens: 50,
    },
    {
      from: [-15, 4, 23],
      to: [-6, 3, 29],
      at: [0, -0.5, -2],
      lens: 42,
    },
  ],
};
