import { seeded } from '../../../../sim/random';
import type { Setup } from '../../../../sim/rules';
import { newShip } from '../ship';
import { START_X, startBattle } from '../start';
import { PAUSE_TICKS, type Course } from './course';
import type { CampaignState } from './state';

export const LIVES = { alone: 3, together: 5 };

export function startState(setup: Setup, { bunkers }: Course): CampaignState {
  const isTogether = setup.mode === 'co-op';
  const battle = startBattle(setup, isTogether ? LIVES.together : LIVES.alone, bunkers);
  if (isTogether) battle.ships.push(newShip(battle.nextId++, -START_X));
  return {
    ...battle,
    deals: seeded(~setup.seed),
    ferocity: 1,
    pace: 1,
    worth: 1,
    pause: PAUSE_TICKS.first,
    // The first bomb and dive come late, to leave time for reading what the stage brings.
    bombCharge: -1,
    sortieCharge: -0.3,
    squads: [],
    wrecks: [],
    rays: [],
    capsules: [],
    boss: null,
    chain: { links: 0, left: 0, best: 1 },
    streak: { colour: 'pink', count: 0 },
    weapon: null,
    upgrades: {},
    offer: null,
    kills: 0,
    smashes: 0,
  };
}
