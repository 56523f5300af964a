import { lerp } from '../../../sim/math';
import { between } from '../../../sim/random';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import type { PinballInput } from './actions';
import { resetKickers } from './kickers';
import type { PinballTuning } from './knobs';
import { addSolid } from './parts/kind';
import { Straight } from './physics/shapes';
import { SERVE_POINT, waitsForPlunger } from './state';
import { HALF_WIDTH, PLUNGER } from './table/cabinet';
import type { Table, Tick } from './table/table';
import { toField } from './table/units';
import { report } from './tick';

export const FULL_PULL_SECONDS = 1;
/** How far up the table a plunge could carry the ball, in metres. */
const CLIMB = { least: 0.775, most: 0.87 };
/** The tip stays out this long, so that it still meets a ball that is settling onto it. */
const STROKE = ticks(0.05);
/** A degree of scatter varies the plunge by up to this share. */
const VARIATION_PER_DEGREE = 0.003;
/** Pulls a second. A stick that is let go passes through smaller pulls, which must not count. */
const EASING_OFF = 1.5;

export function buildPlunger(table: Table): void {
  const { laneWallX, tipY: y } = PLUNGER;
  const tip = new Straight(toField({ x: laneWallX, y }), toField({ x: HALF_WIDTH, y }), 0);
  addSolid(table, [tip], { id: '#plunger', index: 0, surface: 'plunger' });
}

export function updatePlunger(tick: Tick, input: PinballInput): void {
  const { state } = tick;
  const { plunger } = state;
  if (state.tick - plunger.releasedAt >= STROKE) plunger.strikeSpeed = 0;
  const isHeld = input.held.plunge || input.pressed.plunge;
  // A push to one side that dips a little does not begin a pull.
  const isDrawnBack = -input.stick.y > (plunger.pull > 0 ? 0 : Math.abs(input.stick.x));
  if (isHeld || isDrawnBack) {
    if (plunger.pull === 0) report(tick, 'plungerDraw', SERVE_POINT);
    plunger.pull = isHeld
      ? Math.min(1, plunger.pull + TICK_SECONDS / FULL_PULL_SECONDS)
      : Math.max(-input.stick.y, plunger.pull - EASING_OFF * TICK_SECONDS);
  } else if (plunger.pull > 0) {
    strike(tick, plunger.pull);
    plunger.pull = 0;
  }
}

/** A coil behind the plunger, which launches without the player. */
export function autoLaunch(tick: Tick): void {
  strike(tick, between(tick.state.random, 0.6, 1));
}

function strike(tick: Tick, pull: number): void {
  const { state, tuning } = tick;
  const { plunger } = state;
  const variation = between(state.random, 0, tuning.scatter * VARIATION_PER_DEGREE);
  plunger.strikeSpeed = plungeSpeed(pull, tuning) * (1 + variation);
  plunger.releasedAt = state.tick;
  if (state.balls.some(waitsForPlunger)) resetKickers(state);
  report(tick, 'launch', SERVE_POINT, 0, plunger.strikeSpeed);
}

/**
 * The spring grows with gravity, so a pull means the same on any planet. The first half only pays
 * for the climb, from just out of the lane to right round the arch. The second half adds speed.
 */
function plungeSpeed(pull: number, { gravity, plungerPower }: PinballTuning): number {
  const climb = lerp(CLIMB.least, CLIMB.most, Math.min(1, 2 * pull));
  const spare = plungerPower * Math.max(0, 2 * pull - 1);
  return Math.sqrt(2 * gravity * climb + spare * spare);
}
