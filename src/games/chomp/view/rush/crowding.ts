// Bright ghosts flicker as they run past. One line of them covers too little of the view to be a flash, and a coil
// does not, so ghosts are subdued where the train crowds.
import { MathUtils } from 'three';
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
    // It runs for every pair, and a call here would box its numbers.
    const apart = Math.sqrt((ghost.x - other.x) ** 2 + (ghost.y - other.y) ** 2);
    const near = Math.min(1, Math.max(0, (REACH.far - apart) / (REACH.far - REACH.near)));
    const weight = other.phase === 'joining' ? JOINING_WEIGHT : 1;
    neighbours += weight * near * near * (3 - 2 * near);
  }
  return MathUtils.smoothstep(neighbours, NEIGHBOURS.few, NEIGHBOURS.many);
}
