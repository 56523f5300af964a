// How the lab moves the ship, aliens, shots and bombs, and adds the last two.
import { itemWithId, type Motion, type Movable } from '../../../sim/movable';
import { FLAGSHIP, HALF_WIDTH } from './field';
import { KNOBS } from './knobs';
import type { InvadersState, Moving } from './state';

const TOP_SPEED = 60;
const MOST = 50;

function fromMiddle(motion: Motion): Motion {
  return { ...motion, x: motion.x - HALF_WIDTH };
}

function newMover(state: InvadersState): Moving {
  return { id: state.nextId++, x: 0, y: 0, vx: 0, vy: 0 };
}

/** Its solid shape is only its outline. */
const obstacle: Movable<InvadersState>['obstacle'] = ({ flagship }, _, { x, y }) =>
  flagship &&
  Math.abs(x - HALF_WIDTH - flagship.x) < FLAGSHIP.halfWidth &&
  Math.abs(y - flagship.y) < FLAGSHIP.halfHeight
    ? 'the flagship'
    : null;

export const MOVABLE: Record<string, Movable<InvadersState>> = {
  player: {
    topSpeed: TOP_SPEED,
    isSteered: true,
    isLevel: true,
    move: ({ ship }, _, { x, vx }) =>
      void Object.assign(ship, { x: x - HALF_WIDTH, vx, goal: null, shove: { x: vx, y: 0 } }),
  },
  alien: {
    topSpeed: TOP_SPEED,
    isSteered: true,
    obstacle,
    move: ({ aliens }, id, motion) =>
      void Object.assign(itemWithId(aliens, id), fromMiddle(motion), { role: 'returning', age: 0 }),
  },
  bomb: {
    most: MOST,
    falls: () => true,
    topSpeed: TOP_SPEED,
    obstacle,
    move: ({ bombs }, id, motion) => void Object.assign(itemWithId(bombs, id), fromMiddle(motion)),
    add(state) {
      const bomb = newMover(state);
      state.bombs.push(bomb);
      return `bomb-${bomb.id}`;
    },
  },
  shot: {
    most: MOST,
    topSpeed: KNOBS.shotSpeed.max,
    obstacle,
    move: ({ shots }, id, motion) => void Object.assign(itemWithId(shots, id), fromMiddle(motion)),
    add(state) {
      // It was never fired, so a hit does not count toward the accuracy.
      const shot = { ...newMover(state), round: -1, isCounted: true, force: 1 };
      state.shots.push(shot);
      return `shot-${shot.id}`;
    },
  },
};
