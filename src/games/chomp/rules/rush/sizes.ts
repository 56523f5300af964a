// In metres. The hero and the orb are the size that they are in a duel.
export { HERO_RADIUS, ORB_RADIUS } from '../board';

export const GHOST_RADIUS = 0.47;
export const HUNTER_RADIUS = 0.7;
export const PELLET_RADIUS = 0.155;
export const FRUIT_RADIUS = 0.75;
/** Half of a gate's thickness. */
export const GATE_RADIUS = 0.28;
/** A sleeping ghost wakes when the hero's centre comes this near to its own. */
export const WAKING_DISTANCE = 2.3;
