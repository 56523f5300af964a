// Whether a respawn in Chomp Ball ever hands out a point that nobody earned.
import { rules } from '../../src/games/chomp/rules';
import { HALF_HEIGHT, HALF_WIDTH, span } from '../../src/games/chomp/rules/board';
import type { ChompState } from '../../src/games/chomp/rules/state';
import { itemAt } from '../../src/sim/data';
import { defaultTuning } from '../../src/sim/knobs';
import { between, seeded } from '../../src/sim/random';
import { Run } from '../../src/sim/run';

/** A point is free if either side gets it this soon, while the hero stands still. */
const FREE_SECONDS = 2;
const LEVELS = 5;

export interface Respawns {
  freePoints: number;
  /** The least distances from the hero just after a respawn, in metres. */
  nearestGhost: number;
  nearestOrb: number;
}

/** Sets the pieces down anywhere, and has the first ghost catch the hero, or the hero eat the last. */
function stage(seed: number): Run {
  const mode = `level-${1 + (seed % LEVELS)}`;
  const run = new Run(rules, { seed, mode, tuning: defaultTuning(rules.knobs) });
  const state = run.state as ChompState;
  const { hero, ghosts, orb } = state;
  const random = seeded(~seed);
  const isEating = seed % 4 === 0;
  do {
    for (const piece of [hero, ...ghosts, ...(orb ? [orb] : [])]) {
      piece.x = between(random, -HALF_WIDTH, HALF_WIDTH);
      piece.y = between(random, -HALF_HEIGHT, HALF_HEIGHT);
    }
  } while (orb && span(hero, orb) < 3);
  for (const ghost of ghosts)
    Object.assign(ghost, { phase: isEating ? 'eaten' : 'chasing', phaseLeft: 0 });
  Object.assign(itemAt(ghosts, 0), { x: hero.x, y: hero.y, phase: 'chasing' });
  hero.protection = 0;
  if (isEating) Object.assign(state, { power: 100, orb: null, orbWait: 100 });
  return run;
}

export function tryRespawns(count: number): Respawns {
  const result = { freePoints: 0, nearestGhost: Infinity, nearestOrb: Infinity };
  for (let seed = 1; seed <= count; seed++) {
    const run = stage(seed);
    const state = run.state as ChompState;
    run.tick();
    run.tick();
    const { hero, ghosts, orb } = state;
    if (state.score + state.ghostScore !== 1)
      throw new Error(`Seed ${seed} staged no single point.`);
    result.nearestGhost = Math.min(
      result.nearestGhost,
      ...ghosts.map((ghost) => span(hero, ghost)),
    );
    if (orb) result.nearestOrb = Math.min(result.nearestOrb, span(hero, orb));
    run.playUntil(FREE_SECONDS);
    result.freePoints += state.score + state.ghostScore - 1;
  }
  return result;
}
