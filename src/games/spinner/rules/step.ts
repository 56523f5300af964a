import type { Input } from '../../../sim/input';
import { DEGREE, lerp } from '../../../sim/math';
import { ticks } from '../../../sim/time';
import { danger, nearestToWall } from './blob';
import { eventAt } from './events';
import { moveFalling } from './falling';
import { moveTank } from './flight';
import { workGun, type Action } from './gun';
import { followColoursKnob } from './rounds';
import type { Play } from './state';
import { HUB } from './tank';

/** The hub clicks at each of these, so that its spin can be heard. */
const RATCHET_TOOTH = 20 * DEGREE;
/** Not 0, so that rounding cannot spare a bubble that just touches. */
const TOUCHING = 1e-9;
const HEARTBEAT = { from: 0.3, slowest: ticks(1.3), fastest: ticks(0.38) };

export function step(play: Play, input: Input<Action>): void {
  const { blob } = play.state;
  const tooth = Math.round(blob.angle / RATCHET_TOOTH);
  followColoursKnob(play);
  workGun(play, input);
  moveFalling(play);
  moveTank(play);
  if (Math.round(blob.angle / RATCHET_TOOTH) !== tooth) play.emit(eventAt('ratchet', HUB));
  watchWalls(play);
}

function watchWalls({ state, emit }: Play): void {
  const strength = danger(state.blob);
  if (strength < HEARTBEAT.from) return;
  const nearest = nearestToWall(state.blob);
  if (nearest.clearance < TOUCHING) {
    state.outcome = 'lost';
    emit(eventAt('lost', nearest));
  } else if (
    state.tick - state.heartbeatAt >=
    lerp(HEARTBEAT.slowest, HEARTBEAT.fastest, strength)
  ) {
    state.heartbeatAt = state.tick;
    emit(eventAt('heartbeat', nearest, { strength }));
  }
}
