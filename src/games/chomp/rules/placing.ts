// How the lab moves the hero, the ghosts and the orb.
import { STILL } from '../../../sim/compass';
import { itemAt } from '../../../sim/data';
import { direction, length } from '../../../sim/math';
import type { Movable } from '../../../sim/movable';
import { fromField } from './board';
import { driftSpeed } from './gravity';
import type { ChompState, Orb } from './state';

const CHARACTER = { topSpeed: 60, isSteered: true };

export const MOVABLE: Record<string, Movable<ChompState>> = {
  player: {
    ...CHARACTER,
    move(state, _, motion) {
      const shove = { x: motion.vx, y: motion.vy - driftSpeed(state, 'hero') };
      Object.assign(state.hero, fromField(motion), { vx: shove.x, vy: shove.y, shove });
    },
  },
  ghost: {
    ...CHARACTER,
    move(state, id, motion) {
      const ghost = itemAt(state.ghosts, Number(id.replace('ghost-', '')));
      const own = { x: motion.vx, y: motion.vy - driftSpeed(state, 'ghost') };
      if (length(own.x, own.y) > 0) ghost.heading = direction(STILL, own);
      const { heading, speed } = ghost;
      // It flies on by itself, and the shove makes up the rest.
      ghost.shove = { x: own.x - heading.x * speed, y: own.y - heading.y * speed };
      Object.assign(ghost, fromField(motion));
    },
  },
  orb: {
    topSpeed: 0,
    move: ({ orb }, _, motion) => void Object.assign(orb as Orb, fromField(motion)),
  },
};
