// What a bot observes of the enemies and crates, with a person's errors added.
import { misjudged, type Track } from '../../../../sim/reaction';
import { normal, seeded } from '../../../../sim/random';
import type { Skill } from '../../../../sim/skills';
import { ticks } from '../../../../sim/time';
import { ALIEN_RADIUS, FLAGSHIP, SHIP } from '../field';
import { isShielded } from '../flagship';
import type { InvadersTuning } from '../knobs';
import { INTERCEPT_REACH } from '../shots';
import type { InvadersState, Moving } from '../state';
import { solidAliens } from '../waves';

export interface Sighting extends Track {
  id: number;
  kind: 'alien' | 'bomb' | 'flagship';
  /** Downward, in m/s². */
  gravity: number;
  /** How near its middle a shot must pass. */
  reach: number;
  /** How far to one side of it the bot will aim. */
  aimError: number;
}

export interface Observation {
  tick: number;
  sightings: Sighting[];
  crates: Track[];
  /** Where a beam is signalled or burning. */
  beamX: number | null;
}

/** A thing is misjudged by the same amount for this long. */
const ERROR_TICKS = ticks(0.7);

export function observe(
  state: InvadersState,
  tuning: InvadersTuning,
  skill: Skill,
  seed: number,
): Observation {
  const { tick, flagship } = state;
  function sighting(kind: Sighting['kind'], thing: Moving, reach: number, gravity = 0): Sighting {
    const errorSeed = Math.imul(thing.id + 997 * Math.floor(tick / ERROR_TICKS), 7919) ^ seed;
    const aimError = normal(seeded(~errorSeed), skill.aimError) * (thing.y - SHIP.y);
    return { ...misjudged(thing, errorSeed, skill), id: thing.id, kind, gravity, reach, aimError };
  }
  const sightings = [
    // The formation's drops are brief, and nobody leads them.
    ...solidAliens(state).map((alien) =>
      sighting('alien', alien.role === 'marching' ? { ...alien, vy: 0 } : alien, ALIEN_RADIUS),
    ),
    ...state.bombs.map((bomb) => sighting('bomb', bomb, INTERCEPT_REACH, tuning.gravity)),
  ];
  if (flagship && !isShielded(flagship))
    sightings.push(sighting('flagship', flagship, FLAGSHIP.halfWidth));
  const showsBeam = flagship?.attack === 'beam' && flagship.stance !== 'hunting';
  const crates = state.crates.map(({ x, y, vx, vy }) => ({ x, y, vx, vy }));
  return { tick, sightings, crates, beamX: showsBeam ? flagship.x : null };
}
