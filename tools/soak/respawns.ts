// Whether a respawn in Chomp Ball ever hands out a point that nobody earned.
import { rules } from '../../src/games/chomp/rules';
import {
  HALF_HEIGHT,
  HALF_WIDTH,
  offset,
  wrappedDistance,
} from '../../src/games/chomp/rules/board';
import { ORB_WAIT_TICKS } from '../../src/games/chomp/rules/orb';
import { isDangerous, type ChompState } from '../../src/games/chomp/rules/state';
import { holdWay, WAYS } from '../../src/sim/compass';
import { itemAt } from '../../src/sim/data';
import { defaultTuning } from '../../src/sim/knobs';
import type { Point } from '../../src/sim/math';
import { between, pick, seeded } from '../../src/sim/random';
import { Run } from '../../src/sim/run';

/** A point is free if either side gets it this soon. */
const FREE_SECONDS = 2;
const LEVELS = 5;

export interface Respawns {
  freePoints: number;
  /** The least distance from the hero at which a ghost turned dangerous, in metres. */
  nearestGhost: number;
}

/** Sets the pieces down anywhere, and has the first ghost catch the hero, or the hero eat the last. */
function setUpPoint(seed: number): Run {
  const mode = `level-${1 + (seed % LEVELS)}`;
  const run = new Run(rules, { seed, mode, tuning: defaultTuning(rules.knobs) });
  const state = run.state as ChompState;
  const { hero, ghosts, orb } = state;
  const random = seeded(~seed);
  const isEating = seed % 3 === 0;
  do {
    for (const piece of [hero, ...ghosts, ...(orb ? [orb] : [])]) {
      piece.x = between(random, -HALF_WIDTH, HALF_WIDTH);
      piece.y = between(random, -HALF_HEIGHT, HALF_HEIGHT);
    }
  } while (orb && wrappedDistance(hero, orb) < 3);
  for (const ghost of ghosts)
    Object.assign(ghost, { phase: isEating ? 'eaten' : 'chasing', phaseLeft: 0 });
  Object.assign(itemAt(ghosts, 0), { x: hero.x, y: hero.y, phase: 'chasing' });
  hero.protection = 0;
  if (isEating) Object.assign(state, { power: 100, orb: null, orbWait: ORB_WAIT_TICKS });
  return run;
}

/** The hero stands, or holds one of the eight ways, and runs for an orb if there is one. */
function wayFor(seed: number, { hero, orb }: ChompState): Point {
  if (!orb) return pick(seeded(seed), [{ x: 0, y: 0 }, ...WAYS]);
  return offset(hero, orb);
}

export function tryRespawns(count: number): Respawns {
  const result = { freePoints: 0, nearestGhost: Infinity };
  for (let seed = 1; seed <= count; seed++) {
    const run = setUpPoint(seed);
    const state = run.state as ChompState;
    run.tick();
    if (state.score + state.ghostScore !== 1)
      throw new Error(`Seed ${seed} set up no single point.`);
    while (run.seconds < FREE_SECONDS) {
      const harmless = state.ghosts.filter((ghost) => !isDangerous(ghost));
      holdWay(run.input, wayFor(seed, state));
      run.tick();
      const distances = harmless
        .filter(isDangerous)
        .map((ghost) => wrappedDistance(state.hero, ghost));
      result.nearestGhost = Math.min(result.nearestGhost, ...distances);
    }
    result.freePoints += state.score + state.ghostScore - 1;
  }
  return result;
}
