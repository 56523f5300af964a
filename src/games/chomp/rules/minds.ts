// Ghost AI. A ghost's mind gives its goal, as an offset from itself, and `flight.ts` steers it
// there.
import { length, type Point } from '../../../sim/math';
import { offset, wrappedDistance, wrapX, wrapY } from './board';
import type { Ghost, Hero } from './state';

/** The ambusher aims where the hero will be in up to this many seconds. */
const AMBUSH_SECONDS = 0.9;
/** The flanker passes the hero this far off, on the side away from the chaser. */
const FLANK = 4;
/** The guard circles the orb at `radius`, and goes for a hero that is within `reach` of it. */
const GUARD = { radius: 2.6, reach: 4.5 };

export interface Pieces {
  hero: Hero;
  ghosts: readonly Ghost[];
  orb: Point | null;
}

/** Toward where the hero will be, if it keeps going. */
export function lead(ghost: Point, hero: Hero, seconds: number): Point {
  return {
    x: wrapX(hero.x + hero.vx * seconds - ghost.x),
    y: wrapY(hero.y + hero.vy * seconds - ghost.y),
  };
}

function flank(ghost: Ghost, { hero, ghosts: [chaser = ghost] }: Pieces): Point {
  const beyond = offset(chaser, hero);
  // It closes in as it arrives.
  const reach =
    Math.min(FLANK, wrappedDistance(ghost, hero) / 2) / (wrappedDistance(chaser, hero) || 1);
  return offset(ghost, { x: hero.x + beyond.x * reach, y: hero.y + beyond.y * reach });
}

function guard(ghost: Ghost, { hero, orb }: Pieces): Point {
  if (!orb || wrappedDistance(hero, orb) < GUARD.reach) return offset(ghost, hero);
  const { x, y } = offset(ghost, orb);
  const inward = length(x, y) / GUARD.radius - 0.5;
  return { x: x * inward - y, y: y * inward + x };
}

export function chaseGoal(ghost: Ghost, pieces: Pieces): Point {
  const { hero } = pieces;
  if (ghost.mind === 'flanker') return flank(ghost, pieces);
  if (ghost.mind === 'guard') return guard(ghost, pieces);
  if (ghost.mind !== 'ambusher') return offset(ghost, hero);
  return lead(ghost, hero, Math.min(AMBUSH_SECONDS, wrappedDistance(ghost, hero) / (2 * FLANK)));
}
