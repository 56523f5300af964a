import { TICK_SECONDS } from '../../../../sim/time';

/** At the top speed a ball moves 8 mm a step, half of what it would take to cross a wall. */
export const STEPS_PER_TICK = 4;
export const STEP_SECONDS = TICK_SECONDS / STEPS_PER_TICK;
export const TOP_SPEED = 8;
/** In kilograms. */
export const BALL_MASS = 0.08;
/** What the playfield leaves of a ball's spin each tick. cannon's own damping calls `pow`. */
export const SPIN_KEPT = 0.994;

/** Surfaces within this distance get a contact even when nothing moves, in metres. */
export const CONTACT_MARGIN = 0.0005;
/** How far beyond its own radius a ball looks for surfaces in a step. */
export const LOOK_AHEAD = TOP_SPEED * STEP_SECONDS + CONTACT_MARGIN;
