// What a bot observes of the board, with a person's errors added.
import type { Point } from '../../../../sim/math';
import { misjudged } from '../../../../sim/reaction';
import type { Skill } from '../../../../sim/skills';
import { ticks } from '../../../../sim/time';
import { isOnBoard, type ChompState, type Ghost } from '../state';

export interface Observation {
  tick: number;
  hero: Point;
  ghosts: Ghost[];
  orb: Point | null;
  /** In ticks. */
  power: number;
  protection: number;
}

/** A ghost is misjudged by the same amount for this long. */
const ERROR_TICKS = ticks(1);

export function observe(state: ChompState, skill: Skill, seed: number): Observation {
  const { tick, hero, orb, power } = state;
  const ghosts = state.ghosts.filter(isOnBoard).map((ghost) => {
    const { heading, speed, look: index } = ghost;
    const errorSeed = Math.imul(Math.floor(tick / ERROR_TICKS) * 4 + index + 1, 7919) ^ seed;
    // Misjudged at unit speed, so that a ghost at rest keeps its heading.
    const error = misjudged({ x: 0, y: 0, vx: heading.x, vy: heading.y }, errorSeed, skill);
    return {
      ...ghost,
      x: ghost.x + error.x * speed,
      y: ghost.y + error.y * speed,
      heading: { x: error.vx, y: error.vy },
    };
  });
  return {
    tick,
    hero: { x: hero.x, y: hero.y },
    ghosts,
    orb: orb && { x: orb.x, y: orb.y },
    power,
    protection: hero.protection,
  };
}
