// A bot observes its game twenty times a second, and acts on the observation that is one reaction
// time old.
import { rotated, type Point } from './math';
import { normal, seeded } from './random';
import type { Skill } from './skills';
import { ticks } from './time';

export interface MovingPoint extends Point {
  vx: number;
  vy: number;
}

const OBSERVATION_TICKS = ticks(0.05);

/**
 * Call in every tick with the bot's queue. Returns the observation that is now old enough, if any.
 */
export function observeWithDelay<Observation extends { tick: number }>(
  observations: Observation[],
  tick: number,
  skill: Skill,
  observe: () => Observation,
): Observation | undefined {
  if (tick % OBSERVATION_TICKS === 0) observations.push(observe());
  const oldest = observations[0];
  return oldest && tick - oldest.tick >= ticks(skill.reaction) ? observations.shift() : undefined;
}

/** With a person's errors in heading and in time. The same `errorSeed` gives the same errors. */
export function misjudged(track: MovingPoint, errorSeed: number, skill: Skill): MovingPoint {
  const random = seeded(errorSeed);
  const turn = normal(random, skill.aimError);
  const early = normal(random, skill.timingError);
  const { x: vx, y: vy } = rotated(track.vx, track.vy, turn);
  return { x: track.x + vx * early, y: track.y + vy * early, vx, vy };
}
