import type { Input } from '../../../sim/input';
import { DEGREE, lerp } from '../../../sim/math';
import { ticks } from '../../../sim/time';
import { danger, isSafe, nearestToWall } from './blob';
import { eventAt } from './events';
import { moveFalling } from './falling';
import { moveTank } from './flight';
import { updateGun, type Action } from './gun';
import { followColoursKnob } from './rounds';
import type { Play } from './state';
import { HUB } from './tank';

/** The hub clicks at each of these, so that its spin can be heard. */
const RATCHET_TOOTH = 20 * DEGREE;
/** Not 0, so that rounding cannot spare a bubble that just touches. */
const LEAST_CLEARANCE = 1e-9;
const HEARTBEAT = { from: 0.3, slowest: ticks(1.3), fastest: ticks(0.38) };

export function step(play: Play, input: Input<Action>): void {
  const { blob } = play.state;
  const tooth = Math.round(blob.angle / RATCHET_TOOTH);
  followColoursKnob(play);
  updateGun(play, input);
  moveFalling(play);
  moveTank(play);
  if (Math.round(blob.angle / RATCHET_TOOTH) !== tooth) play.emit(eventAt('ratchet', HUB));
  watchWalls(play);
}

function watchWalls({ state, emit }: Play): void {
  if (isSafe(state.blob)) return;
  const nearest = nearestToWall(state.blob);
  if (nearest.clearance < LEAST_CLEARANCE) {
    state.outcome = 'lost';
    return emit(eventAt('lost', nearest));
  }
  const strength = danger(state.blob, nearest.clearance);
  const gap = lerp(HEARTBEAT.slowest, HEARTBEAT.fastest, strength);
  if (strength < HEARTBEAT.from || state.tick - state.heartbeatAt < gap) return;
  state.heartbeatAt = state.tick;
  emit(eventAt('heartbeat', nearest, { strength }));
}
