import type { Input } from '../../../../sim/input';
import { landBombs, moveBombs } from '../bombs';
import { eventAt } from '../events';
import { moveShip, shipSpeed, type Action } from '../ship';
import { bombard, launchSortie, moveAliens } from './aliens';
import { moveCrates } from './crates';
import { difficultyOf } from './difficulties';
import { decide } from './ending';
import { moveFlagship } from './flagship';
import { march } from './fleet';
import { fireGun, moveShots } from './shots';
import type { Play } from './state';
import { advanceBattle, WARP_TICKS } from './waves';

function moveWave(play: Play): void {
  const { state } = play;
  if (state.warpLeft === WARP_TICKS) play.emit(eventAt('warp', state.fleet));
  if (state.warpLeft > 0) {
    state.warpLeft--;
  } else if (state.aliens.length > 0) {
    march(play);
    launchSortie(play);
    moveAliens(play);
    bombard(play);
  }
}

export function step(play: Play, input: Input<Action>): void {
  const { state, tuning } = play;
  const hadFlagship = state.flagship !== null;
  state.tick++;
  moveShip(state.ships[0], input, shipSpeed(state, tuning));
  moveWave(play);
  moveFlagship(play);
  moveBombs(play);
  fireGun(play, input);
  moveShots(play);
  landBombs(play, difficultyOf(state).peoplePerBomb, tuning.elasticity);
  moveCrates(play);
  advanceBattle(play, hadFlagship);
  decide(play);
}
