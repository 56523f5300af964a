import { between } from '../../../sim/random';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import type { PinballInput } from './actions';
import type { PinballTuning } from './knobs';
import { SERVE_POINT } from './state';
import { report, type Tick } from './tick';

export const FULL_PULL_SECONDS = 1;
/** From the plunger to the top of the arch, in metres, with some to spare for friction. */
const CLIMB = 0.95;
/** The tip stays out this long, so that it still meets a ball that is settling onto it. */
const STROKE = ticks(0.05);
/** A degree of scatter varies the plunge by up to this share. */
const VARIATION_PER_DEGREE = 0.004;

export function workPlunger(tick: Tick, input: PinballInput): void {
  const { state, tuning } = tick;
  const { plunger } = state;
  if (input.held.plunge || input.pressed.plunge) {
    if (plunger.pull === 0) report(tick, 'plungerDraw', SERVE_POINT);
    plunger.pull = Math.min(1, plunger.pull + TICK_SECONDS / FULL_PULL_SECONDS);
  } else if (plunger.pull > 0) {
    const variation = between(state.random, 0, tuning.scatter * VARIATION_PER_DEGREE);
    plunger.strikeSpeed = plungeSpeed(plunger.pull, tuning) * (1 + variation);
    plunger.releasedAt = state.tick;
    plunger.pull = 0;
    report(tick, 'launch', SERVE_POINT, 0, plunger.strikeSpeed);
  } else if (state.tick - plunger.releasedAt >= STROKE) {
    plunger.strikeSpeed = 0;
  }
}

/** The spring grows with gravity, so a quarter pull pays for the climb on any planet. */
function plungeSpeed(pull: number, { gravity, plungerPower }: PinballTuning): number {
  const climb = CLIMB * Math.min(1, 0.3 + 2.8 * pull);
  const spare = plungerPower * pull;
  return Math.sqrt(2 * gravity * climb + spare * spare);
}
