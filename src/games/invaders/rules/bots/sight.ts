// What a bot observes of a battle, with a person's errors added.
import type { Point } from '../../../../sim/math';
import { normal, seeded } from '../../../../sim/random';
import { misjudged, type MovingPoint } from '../../../../sim/reaction';
import type { Skill } from '../../../../sim/skills';
import { ticks } from '../../../../sim/time';
import { BOMB_RADIUS, SHIP } from '../field';
import { SPECIES } from '../kinds';
import type { InvadersTuning } from '../knobs';
import { INTERCEPT_REACH } from '../shots';
import type { Alien, Battle, Moving } from '../state';

interface Look {
  /** A `hazard` is only to be dodged, and a `weakPoint` takes many shots. */
  kind: 'alien' | 'bomb' | 'wreck' | 'flagship' | 'weakPoint' | 'hazard';
  /** Downward, in m/s². */
  gravity: number;
  /** How near its middle a shot must pass. */
  reach: number;
  /** The radius within which it hurts a ship, or 0. */
  harm: number;
}

export interface Sighting extends MovingPoint, Look {
  id: number;
  /** How far to one side of it the bot will aim. */
  aimError: number;
}

export interface Observation {
  tick: number;
  sightings: Sighting[];
  /** Crates and capsules. */
  pickups: Point[];
  /** Where a beam is signalled or burning, at the ships' height. */
  beams: { x: number; halfWidth: number }[];
  /** Where to stand for an upgrade, and whether fire would take it yet. */
  choice: { x: number; isOpen: boolean } | null;
}

export interface Viewer {
  state: Battle;
  tuning: InvadersTuning;
  skill: Skill;
  seed: number;
}

/** How a bot sees one kind of battle. A player knows their own ship without looking. */
export interface Sight<State extends Battle> {
  observe(state: State, viewer: Viewer): Observation;
  shipSpeed(state: State, tuning: InvadersTuning): number;
  hasAmmo(state: State): boolean;
  pickupWorth(state: State): number;
}

/** A thing is misjudged by the same amount for this long. */
const ERROR_TICKS = ticks(0.7);

export function see({ state, skill, seed }: Viewer, thing: Moving, look: Look): Sighting {
  const { id } = thing;
  const errorSeed = Math.imul(id + 997 * Math.floor(state.tick / ERROR_TICKS), 7919) ^ seed;
  const aimError = normal(seeded(~errorSeed), skill.aimError) * (thing.y - SHIP.y);
  const { x, y, vx, vy } = misjudged(thing, errorSeed, skill);
  const { kind, gravity, reach, harm } = look;
  return { x, y, vx, vy, id, kind, gravity, reach, harm, aimError };
}

export function seeAlien(viewer: Viewer, alien: Alien, kind: Look['kind'] = 'alien'): Sighting {
  const { radius } = SPECIES[alien.kind];
  // A formation's rises and drops are brief, and nobody leads them.
  const track = alien.role === 'marching' ? { ...alien, vy: 0 } : alien;
  return see(viewer, track, { kind, gravity: 0, reach: radius, harm: radius });
}

export function seeBombs(viewer: Viewer): Sighting[] {
  const { gravity } = viewer.tuning;
  const look = { kind: 'bomb', gravity, reach: INTERCEPT_REACH, harm: BOMB_RADIUS } as const;
  return viewer.state.bombs.map((bomb) => see(viewer, bomb, look));
}
