// Classic: round after round, until the blob touches a wall.
import { lerp } from '../../../sim/math';
import { ticks } from '../../../sim/time';
import { danger, isSafe, nearestToWall } from './danger';
import { dealAtRandom, redeal } from './dealer';
import { eventAt } from './events';
import { fire, isBarrelFree, updateGun } from './gun';
import { followColoursKnob, isInFlourish, startNextRound, startState } from './rounds';
import type { Mode, Play } from './state';
import { moveWater } from './step';
import { countMiss, followTide } from './volleys';

/** Not 0, so that rounding cannot spare a bubble that just touches. */
const LEAST_CLEARANCE = 1e-9;
const HEARTBEAT = { from: 0.3, slowest: ticks(1.3), fastest: ticks(0.38) };

export const CLASSIC: Mode = {
  layout: {
    obstacles: [],
    currents: [],
    motor: 0,
    slowestSpin: 0.002,
    rooms: [Infinity],
    mostBounces: 10,
    shownBanks: 1,
  },
  start: startState,
  step(play, input) {
    followColoursKnob(play);
    updateGun(play, input, pullTrigger);
    if (!isInFlourish(play.state)) followTide(play);
    moveWater(play);
    watchWalls(play);
  },
  canFire: (state) => !isInFlourish(state),
  deal: dealAtRandom,
  worth: ({ round }) => round,
  afterShot(play, { popped }) {
    if (popped === 0) countMiss(play);
    else if (play.state.blobs[0].bubbles.length === 0) startNextRound(play);
    else redeal(play);
  },
  facts: ({ round, volleys }) => ({ round, misses: volleys.misses }),
};

function pullTrigger(play: Play): void {
  if (isBarrelFree(play.state) && play.mode.canFire(play.state)) fire(play);
}

function watchWalls({ state, emit }: Play): void {
  if (isSafe(state.blobs[0])) return;
  const nearest = nearestToWall(state.blobs[0]);
  if (nearest.clearance < LEAST_CLEARANCE) {
    state.outcome = 'lost';
    return emit(eventAt('lost', nearest));
  }
  const strength = danger(state.blobs[0], nearest.clearance);
  const gap = lerp(HEARTBEAT.slowest, HEARTBEAT.fastest, strength);
  if (strength < HEARTBEAT.from || state.tick - state.heartbeatAt < gap) return;
  state.heartbeatAt = state.tick;
  emit(eventAt('heartbeat', nearest, { strength }));
}
