// How the lab moves ships, aliens, shots and bombs, and adds the last two.
import { itemAt } from '../../../sim/data';
import { itemWithId, type Motion, type Movable } from '../../../sim/movable';
import { PLAYER_IDS } from './bodies';
import { HALF_WIDTH } from './field';
import { KNOBS } from './knobs';
import type { Battle, Gun, Moving } from './state';

export const TOP_SPEED = 60;
export const MOST = 50;

export function fromMiddle(motion: Motion): Motion {
  return { ...motion, x: motion.x - HALF_WIDTH };
}

function newMover(state: Battle): Moving {
  return { id: state.nextId++, x: 0, y: 0, vx: 0, vy: 0 };
}

/** `gun` is what a new shot is from. */
export function battleMovables<State extends Battle>(
  gun: Gun,
  obstacle?: Movable<State>['obstacle'],
): Record<'player' | 'alien' | 'bomb' | 'shot', Movable<State>> {
  return {
    player: {
      topSpeed: TOP_SPEED,
      isSteered: true,
      isLevel: true,
      move({ ships }, id, { x, vx }) {
        const ship = itemAt(ships, PLAYER_IDS.indexOf(id));
        Object.assign(ship, { x: x - HALF_WIDTH, vx, goal: null, shove: { x: vx, y: 0 } });
      },
    },
    alien: {
      topSpeed: TOP_SPEED,
      isSteered: true,
      obstacle,
      move({ aliens }, id, motion) {
        Object.assign(itemWithId(aliens, id), fromMiddle(motion), { role: 'returning', age: 0 });
      },
    },
    bomb: {
      most: MOST,
      falls: () => true,
      topSpeed: TOP_SPEED,
      obstacle,
      move: ({ bombs }, id, motion) =>
        void Object.assign(itemWithId(bombs, id), fromMiddle(motion)),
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
      move: ({ shots }, id, motion) =>
        void Object.assign(itemWithId(shots, id), fromMiddle(motion)),
      add(state) {
        // It was never fired, so a hit does not count toward the accuracy.
        const shot = { ...newMover(state), gun, round: -1, isCounted: true, force: 1, banks: 0 };
        state.shots.push(shot);
        return `shot-${shot.id}`;
      },
    },
  };
}
