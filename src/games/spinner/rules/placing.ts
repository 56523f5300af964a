// How the lab moves the bubbles that are loose, and adds shots.
import { itemWithId, type Motion, type Movable } from '../../../sim/movable';
import { KNOBS } from './knobs';
import type { SpinnerState } from './state';
import { GUN, HALF_SIDE } from './tank';

function fromHub({ x, y, vx, vy }: Motion): Motion {
  return { x: x - HALF_SIDE, y: y - HALF_SIDE, vx, vy };
}

const FLYER: Movable<SpinnerState> = {
  topSpeed: 2 * KNOBS.shotSpeed.max,
  move: ({ flyers }, id, motion) =>
    void Object.assign(itemWithId(flyers, id), fromHub(motion), { age: 1, bounces: 0 }),
};

export const MOVABLE: Record<string, Movable<SpinnerState>> = {
  shot: {
    ...FLYER,
    falls: () => true,
    add(state) {
      const id = state.nextId++;
      const colour = state.gun.loaded;
      state.flyers.push({
        id,
        colour,
        type: 'plain',
        ...GUN,
        vx: 0,
        vy: 0,
        kind: 'shot',
        bounces: 0,
        age: 1,
      });
      return `bubble-${id}`;
    },
  },
  incoming: FLYER,
  falling: {
    ...FLYER,
    falls: () => true,
    move: ({ falling }, id, motion) => void Object.assign(itemWithId(falling, id), fromHub(motion)),
  },
};
