import type { ShowcaseSpec } from '../contract/showcase';
import type { ChompState } from './rules/state';

export const SHOWCASE: ShowcaseSpec<ChompState> = {
  mode: 'level-5',
  isReady: ({ score, power, orbWait, orb }) => score >= 3 && power === 0 && !orb && orbWait < 700,
  focus: ({ hero }) => [hero.x, hero.y, 0],
  screen: { from: [0, -25, 33], at: [0, -0.8, 0], lens: 29 },
  highlights: ['eaten', 'dodge'],
  moves: [
    {
      from: [-13, -19, 11],
      to: [-3, -22, 12],
      at: [0, -1.5, 0],
      lens: 40,
    },
    {
      from: [2, -13, 11],
      to: [-2, -13, 11],
      at: [0, 0, 0.5],
      lens: 42,
      follows: { camera: 0.6, aim: 0.75 },
    },
    {
      from: [15, -17, 13],
      to: [7, -21, 15],
      at: [0, -1.5, 0],
      lens: 42,
    },
    {
      from: [0, -19, 16],
      to: [0, -24, 27],
      at: [0, -2, 0],
      lens: 38,
    },
  ],
};
