import { seeded, uniform } from '../../../sim/random';
import type { Setup } from '../../../sim/rules';
import { ignoreEvent } from '../../../sim/run';
import type { Knob } from './knobs';
import { levelOf, MINDS } from './levels';
import { placeOrb } from './orb';
import { respawn } from './respawn';
import type { ChompState } from './state';

export function startState({ seed, mode, tuning }: Setup<Knob>): ChompState {
  const random = seeded(seed);
  const { minds } = levelOf({ mode });
  const firstLook = minds.length === 1 ? Math.floor(uniform(random) * MINDS.length) : 0;
  const state: ChompState = {
    tick: 0,
    random,
    mode,
    score: 0,
    ghostScore: 0,
    outcome: null,
    hero: { x: 0, y: 0, vx: 0, vy: 0, facing: { x: 1, y: 0 }, travelled: 0, protection: 0 },
    ghosts: minds.map((mind, index) => ({
      mind,
      look: firstLook + index,
      x: 0,
      y: 0,
      heading: { x: -1, y: 0 },
      speed: 0,
      phase: 'appearing',
      phaseLeft: 0,
      closest: 0,
    })),
    burstCharge: 0,
    orb: null,
    orbWait: 0,
    power: 0,
    fullPower: 0,
    drift: 0,
  };
  const play = { state, tuning, emit: ignoreEvent };
  respawn(play);
  placeOrb(play);
  return state;
}
