import type { Setup } from '../../../../sim/rules';
import { startBattle } from '../start';
import { difficultyOf } from './difficulties';
import type { ClassicState } from './state';
import { spawnWave } from './waves';

export function startState(setup: Setup): ClassicState {
  const { lives, ammo, bunkers } = difficultyOf(setup);
  const state: ClassicState = {
    ...startBattle(setup, lives, bunkers),
    ammo,
    warpLeft: 0,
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
    flagship: null,
    crates: [],
  };
  spawnWave(state);
  return state;
}
