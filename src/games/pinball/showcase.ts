import type { CameraMove } from '../../render/camera/cinematic-camera';
import type { Shortcut, ShowcaseSpec } from '../contract/showcase';
import { isInPlungerLane, type PinballState } from './rules/state';
import type { Table } from './rules/table/table';
import { planX, planY } from './rules/table/units';
import { lockOf, skipToMultiball } from './rules/three-ball/multiball';

/** Far enough down the table to be on its way to a flipper, in metres. */
const IN_PLAY = 0.55;

function focus({ balls }: PinballState): CameraMove['at'] {
  const ball = balls.find(({ place }) => place === 'ramp') ?? balls[0];
  return ball ? [planX(ball.x), planY(ball.y) - 500, 0] : [0, -300, 0];
}

const MOVES: readonly CameraMove[] = [
  { from: [-130, -130, 190], to: [130, -110, 220], at: [0, 420, 0], lens: 44 },
  {
    from: [40, 130, 400],
    to: [-40, 130, 400],
    at: [0, 520, 0],
    lens: 42,
    follows: { camera: 0.6, aim: 0.8 },
  },
  { from: [330, 400, 330], to: [90, 330, 300], at: [-20, 760, 20], lens: 38 },
  { from: [-520, -300, 430], to: [-220, -400, 470], at: [0, 380, 30], lens: 40 },
];

export function showcaseOf(table: Table): ShowcaseSpec<PinballState> {
  const lock = lockOf(table);
  const shortcut: Shortcut<PinballState> = {
    skipTo: (state) => skipToMultiball(table, state),
    hasPassed: ({ threeBall }) => !threeBall?.turn.multiball,
  };
  return {
    mode: 'three-ball',
    shortcut: lock ? shortcut : undefined,
    isReady: ({ balls }) =>
      balls.length === (lock?.rule.multiball.balls ?? 1) &&
      balls.some((ball) => ball.y < IN_PLAY && !isInPlungerLane(ball)),
    focus,
    screen: { from: [0, 490, 2600], at: [0, 500, 0], lens: 22 },
    highlights: lock ? ['jackpot', 'superJackpot'] : ['groupDone', 'special'],
    moves: MOVES,
  };
}
