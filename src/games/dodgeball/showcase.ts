import { ticks } from '../../sim/time';
import type { ShowcaseSpec } from '../contract/showcase';
import type { DodgeballState } from './rules/state';

export const SHOWCASE: ShowcaseSpec<DodgeballState> = {
  mode: 'sophomore',
  isReady: ({ tick }) => tick > ticks(34),
  focus: ({ player }) => [player.x, player.y, 0],
  screen: { from: [0, -23, 19], at: [0, 1.5, 0], lens: 36 },
  highlights: ['nearMiss', 'blocked'],
  moves: [
    {
      from: [-7, -7.5, 4.2],
      to: [-3, -10, 4.5],
      at: [2, 0.5, 1],
      lens: 44,
      follows: { camera: 0.7, aim: 0.9 },
    },
    {
      from: [-14, -14, 6],
      to: [-6, -17, 7],
      at: [2, 1, 1],
      lens: 40,
    },
    {
      from: [7, -8, 5],
      to: [3, -10, 6],
      at: [0.5, 0.5, 1],
      lens: 40,
      follows: { camera: 0.85, aim: 1 },
    },
    {
      from: [6, -22, 12],
      to: [-3, -23, 17],
      at: [0, 2, 0],
      lens: 38,
    },
  ],
};
