// Bright ghosts flicker as they run past. One line of them covers too little of the view to be a flash, and a coil
// does not, so ghosts are subdued where the train crowds.
import { MathUtils } from 'three';
import { length } from '../../../../sim/math';
import type { Ghost, RushState } from '../../rules/rush/state';

/** Another counts as a neighbour in full at `near` metres on the screen, and not at all at `far`. */
const REACH = { near: 3.5, far: 8 };
/** A straight train gives each ghost between five and six. */
const NEIGHBOURS = { few: 5.8, many: 9.6 };
/** A very long train keeps a place flickering for longer, and so counts as more crowded everywhere. */
const LONG = { from: 19, to: 27, neighbours: 1.3 };
/** One that flies to its place is pale, and so counts for more. */
const JOINING_WEIGHT = 1.8;

/** From 0 to 1. Hunters and sleepers are never crowded. */
export function crowdingAt(ghost: Ghost, { ghosts, train }: RushState): number {
  if (ghost.place === null) return 0;
  let neighbours = LONG.neighbours * MathUtils.smoothstep(train, LONG.from, LONG.to);
  for (const other of ghosts) {
    if (other === ghost || other.place === null) continue;
    const apart = length(ghost.x - other.x, ghost.y - other.y);
    const weight = other.phase === 'joining' ? JOINING_WEIGHT : 1;
    neighbours += weight * (1 - MathUtils.smoothstep(apart, REACH.near, REACH.far));
  }
  return MathUtils.smoothstep(neighbours, NEIGHBOURS.few, NEIGHBOURS.many);
}
