import { seeded, shuffled } from '../../../../sim/random';
import { CLOCK_TICKS } from './clock';
import { GAP, startPath } from './path';
import type { RushBoard } from './plan';
import type { Routes } from './routes';
import type { RushState } from './state';
import { layTrail } from './trails';
import { addGhost } from './train';

/** The seed only deals the order of the routes, so two people on one seed meet the same trails. */
export function startState(seed: number, board: RushBoard, routes: Routes): RushState {
  const random = seeded(seed);
  const start = { x: board.start[0], y: board.start[1] };
  const state: RushState = {
    tick: 0,
    clock: CLOCK_TICKS,
    score: 0,
    outcome: null,
    hero: {
      ...start,
      vx: 0,
      vy: 0,
      run: { x: 0, y: 0 },
      push: { x: 0, y: 0 },
      facing: { x: 1, y: 0 },
      travelled: 0,
      dash: 0,
      cooldown: 0,
      flung: 0,
      stunned: 0,
      protection: 0,
    },
    path: startPath(start),
    gap: GAP.usual,
    ghosts: [],
    nextId: 0,
    train: 0,
    trails: routes.map((zone) => ({
      order: shuffled(random, [...zone.keys()]),
      turn: 0,
      pellets: [],
      left: 0,
      fruit: null,
      since: 0,
    })),
    chain: { links: 0, left: 0, best: 1 },
    orb: null,
    power: 0,
    fullPower: 0,
    feast: 0,
    bestFeast: 0,
    fruits: 0,
    catches: 0,
  };
  for (let count = 0; count < board.hunters; count++) addGhost(state, start, true);
  for (const zone of routes.keys()) layTrail(state, routes, zone);
  return state;
}
