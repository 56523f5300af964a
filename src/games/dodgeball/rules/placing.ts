// How the lab moves the player and the balls, and adds balls.
import { itemWithId, type Movable } from '../../../sim/movable';
import { FASTEST, sortBalls } from './balls';
import { fromField, START_X } from './court';
import type { DodgeballState } from './state';

export const MOVABLE: Record<string, Movable<DodgeballState>> = {
  player: {
    topSpeed: FASTEST,
    isSteered: true,
    move({ player }, _, { x, y, vx, vy }) {
      Object.assign(player, fromField({ x, y }), { vx, vy });
      player.shove = { x: vx, y: vy };
    },
  },
  ball: {
    most: 150,
    falls: ({ balls }, id) => !itemWithId(balls, id).isInVolley,
    topSpeed: FASTEST,
    move({ balls, pace }, id, { x, y, vx, vy }) {
      const motion = { ...fromField({ x, y }), vx: vx / pace, vy: vy / pace };
      Object.assign(itemWithId(balls, id), motion, { isInVolley: false });
      sortBalls(balls);
    },
    add(state) {
      const id = state.nextId++;
      state.balls.push({ id, x: START_X, y: 0, vy: 0, isInVolley: false, pass: 'far' });
      return `ball-${id}`;
    },
  },
};
