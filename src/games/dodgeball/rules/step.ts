import type { Input } from '../../../sim/input';
import { moveBalls } from './balls';
import { resolveHits } from './contact';
import { eventAt } from './events';
import { offerPickups, updatePowers } from './pickups';
import { movePlayer, type Action } from './player';
import { scoreTime } from './scoring';
import type { Play } from './state';
import { attemptThrows, releaseThrows } from './throws';
import { callVolley } from './volleys';

export function step(play: Play, input: Input<Action>): void {
  const { state } = play;
  if (state.tick === 0) play.emit(eventAt('start', state.player));
  state.tick++;
  state.ballSpeed = play.tuning.ballSpeed;
  updatePowers(play);
  movePlayer(play, input);
  offerPickups(play);
  moveBalls(play);
  releaseThrows(play);
  callVolley(play);
  attemptThrows(play);
  scoreTime(play);
  resolveHits(play);
}
