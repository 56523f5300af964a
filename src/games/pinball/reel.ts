import type { Reel } from '../reel';
import type { PinballState } from './rules/state';
import { planX, planY } from './rules/table/units';

const FAST_BALL = 1.5;

export const REEL: Reel<PinballState> = {
  mode: 'three-ball',
  isRipe: ({ balls, score }) => score > 60 && balls.some(({ vy }) => vy > FAST_BALL),
  highlights: ['rampMade', 'saucerCatch', 'dropBankDone'],
  spoiler: 'drain',
  focus: ({ balls: [ball] }) => (ball ? [planX(ball.x), planY(ball.y) - 500, 0] : [0, -300, 0]),
  screen: { from: [0, 490, 2600], at: [0, 500, 0], lens: 22 },
  takes: [
    {
      caption: 'Real rigid-body physics, 240 times a second.',
      from: [-130, -130, 190],
      to: [130, -110, 220],
      at: [0, 420, 0],
      lens: 44,
    },
    {
      caption: 'Ramps, an orbit and a saucer to aim for.',
      from: [40, 130, 400],
      to: [-40, 130, 400],
      at: [0, 520, 0],
      lens: 42,
      follows: { camera: 0.6, aim: 0.8 },
    },
    {
      caption: 'Every lamp pours its own light on the table.',
      from: [330, 400, 330],
      to: [90, 330, 300],
      at: [-20, 760, 20],
      lens: 38,
    },
    {
      caption: 'Can you pass a thousand with one ball?',
      from: [-520, -300, 430],
      to: [-220, -400, 470],
      at: [0, 380, 30],
      lens: 40,
    },
  ],
  gravityTake: { from: [-150, -330, 470], to: [110, -330, 470], at: [-30, 310, 0], lens: 47 },
};
