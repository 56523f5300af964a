// A last shot lands in slow motion. The water then skips ticks, so the shot goes exactly where it would have.
import { ticks } from '../../../../sim/time';
import { eventAt } from '../events';
import type { Forecast } from '../forecast';
import type { Play, SpinnerState } from '../state';
import type { PuzzleState } from './state';

export const SLOWNESS = 4;
const AROUND_LANDING = { before: ticks(0.16), after: ticks(0.3) };

/** `seen` is the forecast of the shot that is being fired. */
export function planSlowMotion({ state, emit }: Play, puzzle: PuzzleState, seen: Forecast): void {
  if (!seen.landing) return;
  const { tick } = seen.after;
  puzzle.slowMotion = {
    from: Math.max(state.tick, tick - AROUND_LANDING.before),
    until: tick + AROUND_LANDING.after,
    waited: 0,
  };
  emit(eventAt('lastShot', seen.landing));
}

export function isSlowed({ tick, puzzle }: SpinnerState): boolean {
  const slow = puzzle?.slowMotion;
  return Boolean(slow && tick >= slow.from && tick < slow.until);
}

/** Call once a tick. Returns whether the water moves in it. */
export function stepSlowMotion(state: SpinnerState, puzzle: PuzzleState): boolean {
  const { slowMotion } = puzzle;
  if (!slowMotion || !isSlowed(state)) return true;
  slowMotion.waited = (slowMotion.waited + 1) % SLOWNESS;
  if (slowMotion.waited > 0) puzzle.heldTicks++;
  return slowMotion.waited === 0;
}

/** Its events say how far the water was behind when they came, so that the view can time them by its clock. */
export function withHeldTicks(play: Play, { heldTicks }: PuzzleState): Play {
  return heldTicks === 0 ? play : { ...play, emit: (event) => play.emit({ ...event, heldTicks }) };
}
