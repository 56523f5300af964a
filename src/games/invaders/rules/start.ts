import { seeded } from '../../../sim/random';
import type { Setup } from '../../../sim/rules';
import { newBunker } from './bunkers';
import { DISTRICT_COUNT, DISTRICT_SIZE } from './city';
import { difficultyOf } from './difficulties';
import { SHIP } from './field';
import type { Knob } from './knobs';
import type { Gun, InvadersState } from './state';
import { musterWave } from './waves';

const GUNS: readonly Gun[] = ['twin', 'piercing', 'spread'];
/** Under no bunker, on any difficulty. */
const START_X = -4.5;

export function startState({ seed, mode, loadout = [] }: Setup<Knob>): InvadersState {
  const { lives, ammo, bunkers } = difficultyOf({ mode });
  const state: InvadersState = {
    tick: 0,
    random: seeded(seed),
    nextId: 1,
    mode,
    gear: {
      gun: GUNS.find((gun) => loadout.includes(gun)) ?? 'single',
      hasFastShip: loadout.includes('fast-ship'),
      hasBigCrates: loadout.includes('big-crates'),
    },
    score: 0,
    outcome: null,
    lives,
    ammo,
    fired: 0,
    hits: 0,
    districts: Array.from({ length: DISTRICT_COUNT }, () => DISTRICT_SIZE),
    wave: 0,
    warpLeft: 0,
    ship: {
      goal: null,
      id: 0,
      x: START_X,
      y: SHIP.y,
      vx: 0,
      vy: 0,
      reload: 0,
      protection: 0,
      isTriggered: false,
    },
    fleet: {
      x: 0,
      y: 0,
      heading: 1,
      dropLeft: 0,
      marched: 0,
      size: 0,
      bombCharge: 0,
      sortieCharge: 0,
    },
    aliens: [],
    flagship: null,
    shots: [],
    bombs: [],
    crates: [],
    bunkers: bunkers.map(newBunker),
  };
  musterWave(state);
  return state;
}
