import type { Point } from '../../../sim/math';
import { between } from '../../../sim/random';
import { ticks } from '../../../sim/time';
import { HALF_HEIGHT, HALF_WIDTH, shift, wrappedDistance } from './board';
import { eventAt } from './events';
import { driftStep } from './gravity';
import type { Play } from './state';

export const ORB_WAIT_TICKS = ticks(8);
export const ORB_STAY_TICKS = ticks(10);
/** An orb appears at least this far from the hero, and moves at least this far. */
const ORB_CLEARANCE = 6;
/** It appears whole, clear of the edges. */
const MARGIN = 1.2;

export function placeOrb({ state, emit }: Play): void {
  const { random, hero, orb: old } = state;
  let spot: Point;
  do {
    spot = {
      x: between(random, -1, 1) * (HALF_WIDTH - MARGIN),
      y: between(random, -1, 1) * (HALF_HEIGHT - MARGIN),
    };
  } while (
    wrappedDistance(spot, hero) < ORB_CLEARANCE ||
    (old && wrappedDistance(spot, old) < ORB_CLEARANCE)
  );
  if (old) emit(eventAt('orbLeft', old));
  state.orb = { ...spot, left: ORB_STAY_TICKS };
  emit(eventAt('orb', spot));
}

export function updateOrb(play: Play): void {
  const { state } = play;
  const { orb } = state;
  if (orb && shift(orb, 0, driftStep(state, 'orb'))) play.emit(eventAt('cross', orb));
  if (state.power === 0 && (orb ? --orb.left : --state.orbWait) <= 0) placeOrb(play);
}
