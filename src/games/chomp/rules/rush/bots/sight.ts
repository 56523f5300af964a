// What a bot observes of the board, with a person's errors added.
import type { Point } from '../../../../../sim/math';
import type { Motion } from '../../../../../sim/movable';
import { misjudged } from '../../../../../sim/reaction';
import type { Skill } from '../../../../../sim/skills';
import { ticks } from '../../../../../sim/time';
import type { Phase, RushState } from '../state';

export interface Observation {
  tick: number;
  hero: Point;
  /** How fast the board was carrying it. */
  drift: Point;
  /** How far the bot had steered by then, in all. */
  steered: Point;
  hunters: Motion[];
  prey: Motion[];
  sleepers: Point[];
  /** The length of the train that can catch the hero. */
  train: number;
  orb: Point | null;
  /** In ticks. */
  power: number;
}

/** A thing is misjudged by the same amount for this long. */
const ERROR_TICKS = ticks(1);

export function observe(state: RushState, steered: Point, skill: Skill, seed: number): Observation {
  const { tick, hero, ghosts, orb, power } = state;
  const judged = (track: Motion, id: number): Motion =>
    misjudged(track, Math.imul(Math.floor(tick / ERROR_TICKS) * 64 + id + 2, 7919) ^ seed, skill);
  const inPhase = (phase: Phase): Motion[] =>
    ghosts.filter((ghost) => ghost.phase === phase).map((ghost) => judged(ghost, ghost.id));
  const { x, y } = judged(hero, -1);
  return {
    tick,
    hero: { x, y },
    drift: hero.flung > 0 ? { x: 0, y: 0 } : { ...hero.push },
    steered: { ...steered },
    hunters: inPhase('hunting'),
    prey: inPhase('fleeing'),
    sleepers: ghosts.filter(({ phase }) => phase === 'asleep').map(({ x, y }) => ({ x, y })),
    train: power > 0 ? 0 : state.train,
    orb: orb && { ...orb },
    power,
  };
}
