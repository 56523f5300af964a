import { itemAt } from '../../../../sim/data';
import type { Input } from '../../../../sim/input';
import { landBombs, moveBombs } from '../bombs';
import type { InvadersTuning } from '../knobs';
import { moveShip, shipSpeed, type Action } from '../ship';
import { moveBoss } from './boss';
import { moveCapsules } from './capsules';
import { breakChain, runDownChain } from './chain';
import { advanceCourse, type Course } from './course';
import { choose } from './offer';
import { attack, moveRaiders } from './raiders';
import { burnRays } from './rays';
import { fireGun, moveShots } from './shots';
import { advanceSquads } from './squads';
import type { CampaignState, Play } from './state';
import { hasTargets } from './targets';
import { TOLLS } from './tolls';
import { levelOf } from './upgrades';
import { moveWrecks } from './wrecks';

export function upgradedSpeed(state: CampaignState, tuning: InvadersTuning): number {
  return shipSpeed(state, tuning) * (1 + 0.12 * levelOf(state, 'engine'));
}

function runDownTimers(play: Play): void {
  const { state } = play;
  if (!hasTargets(state)) return;
  runDownChain(play);
  if (state.weapon && --state.weapon.left === 0) state.weapon = null;
}

export function step(play: Play, inputs: readonly Input<Action>[], course: Course): void {
  const { state, tuning } = play;
  const { ships, offer, lives } = state;
  state.tick++;
  for (let player = 0; player < ships.length; player++)
    moveShip(itemAt(ships, player), itemAt(inputs, player), upgradedSpeed(state, tuning));
  advanceSquads(play);
  attack(play);
  moveRaiders(play);
  if (state.boss) moveBoss(play, state.boss);
  moveBombs(play);
  if (offer) choose(play, offer, itemAt(inputs, 0));
  else
    for (let player = 0; player < ships.length; player++)
      fireGun(play, itemAt(ships, player), itemAt(inputs, player));
  moveWrecks(play);
  moveShots(play);
  // Here a bunker takes a bomb whole, and `elasticity` is for wrecks and ricochets.
  landBombs(play, TOLLS.bomb, 0);
  burnRays(play);
  moveCapsules(play);
  if (state.lives < lives) breakChain(play);
  runDownTimers(play);
  advanceCourse(play, course);
}
