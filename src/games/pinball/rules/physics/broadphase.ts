// Fixed colliders are looked up in the table's grid, and stay out of cannon's world.
import { Broadphase } from 'cannon-es';

/** cannon's lists of pairs are made afresh in each step, so the narrowphase finds its own. */
export class NoBroadphase extends Broadphase {
  override collisionPairs(): void {}
}
