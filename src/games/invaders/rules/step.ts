import type { Input } from '../../../sim/input';
import { launchSortie, moveAliens } from './aliens';
import { bombard, landBombs, moveBombs } from './bombs';
import { moveCrates } from './crates';
import { decide } from './ending';
import { eventAt } from './events';
import { moveFlagship } from './flagship';
import { march } from './fleet';
import { fireGun } from './guns';
import { moveShip, type Action } from './ship';
import { moveShots } from './shots';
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
  const hadFlagship = play.state.flagship !== null;
  play.state.tick++;
  moveShip(play, input);
  moveWave(play);
  moveFlagship(play);
  moveBombs(play);
  fireGun(play, input);
  moveShots(play);
  landBombs(play);
  moveCrates(play);
  advanceBattle(play, hadFlagship);
  decide(play);
}
