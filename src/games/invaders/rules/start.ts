import { seeded } from '../../../sim/random';
import type { Setup } from '../../../sim/rules';
import { newBunker } from './bunkers';
import { DISTRICT_COUNT, DISTRICT_SIZE } from './city';
import { newShip } from './ship';
import type { Battle, Gun } from './state';

const GEAR_GUNS: readonly Gun[] = ['twin', 'piercing', 'spread'];
/** Under no bunker, in any mode. */
export const START_X = -4.5;

/** One ship over a whole city, under an empty sky. */
export function startBattle(
  { seed, mode, loadout = [] }: Setup,
  lives: number,
  bunkers: readonly number[],
): Battle & { aliens: never[] } {
  return {
    tick: 0,
    random: seeded(seed),
    nextId: 1,
    mode,
    gear: {
      gun: GEAR_GUNS.find((gun) => loadout.includes(gun)) ?? 'single',
      hasFastShip: loadout.includes('fast-ship'),
      hasBigCrates: loadout.includes('big-crates'),
    },
    score: 0,
    outcome: null,
    lives,
    fired: 0,
    hits: 0,
    districts: Array.from({ length: DISTRICT_COUNT }, () => DISTRICT_SIZE),
    wave: 0,
    ships: [newShip(0, START_X)],
    aliens: [],
    shots: [],
    bombs: [],
    bunkers: bunkers.map(newBunker),
  };
}
