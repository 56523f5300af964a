// Lines on the playfield that notice the ball rolling over them.
import { itemAt } from '../../../sim/data';
import { crossing, length, type Point } from '../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import { lightOne } from './hits';
import { NEVER } from './never';
import { enterRamp } from './ramps';
import type { Ball } from './state';
import * as layout from './table/layout';
import { lineToField, middleOf, toField } from './table/units';
import { report, score, type Tick } from './tick';

const ORBIT_TIME = ticks(3);
const SPINNER_AT = toField(middleOf(layout.SPINNER));
/** Turns a second for each m/s of the ball, and the share of its speed that the ball keeps. */
const SPINNER_GEARING = 9;
const SPEED_PAST_SPINNER = 0.94;
/** The spinner slows by a share of its speed and by a constant, each per second. */
const SPINNER_DRAG = 0.9;
const SPINNER_FRICTION = 1.5;

/** The inlane's wire is stiff, so that the ball reaches the flipper slowly enough to aim. */
const SPEED_PAST_INLANE = 0.3;

function slow(ball: Ball, share: number): void {
  ball.vx *= share;
  ball.vy *= share;
}

interface Switch extends layout.Line {
  index: number;
  trip(tick: Tick, ball: Ball, forward: boolean, index: number): void;
}

function switches(lines: readonly layout.Line[], trip: Switch['trip']): Switch[] {
  return lines.map((line, index) => ({ ...lineToField(line), index, trip }));
}

export const SWITCHES: readonly Switch[] = [
  ...switches(layout.ROLLOVERS, (tick, ball, upward, index) => {
    // Only on the way down: a ball that a bumper pops into a lane and back scores once.
    if (upward) return;
    score(tick, 'rollover', ball, index);
    if (lightOne(tick.state.rolloversLit, index)) score(tick, 'rolloversDone', ball);
  }),
  ...switches(layout.INLANES, (tick, ball, upward, index) => {
    if (upward) return;
    slow(ball, SPEED_PAST_INLANE);
    score(tick, 'inlane', ball, index);
  }),
  ...switches(layout.OUTLANES, (tick, ball, upward, index) => {
    if (!upward) score(tick, 'outlane', ball, index);
  }),
  ...switches(layout.GATES, (tick, ball, forward, index) => {
    if (forward) report(tick, 'gate', ball, index, length(ball.vx, ball.vy));
  }),
  ...switches([layout.SPINNER], ({ state }, ball, upward) => {
    state.spinner.speed = ball.vy * SPINNER_GEARING;
    slow(ball, SPEED_PAST_SPINNER);
    ball.spinnerPassedAt = upward ? state.tick : NEVER;
  }),
  ...switches([layout.ORBIT_EXIT], (tick, ball, downward) => {
    if (downward && tick.state.tick - ball.spinnerPassedAt < ORBIT_TIME) score(tick, 'orbit', ball);
    ball.spinnerPassedAt = NEVER;
  }),
  ...switches(
    layout.RAMPS.map((ramp) => ramp.mouth),
    (tick, ball, upward, index) => {
      if (upward) enterRamp(tick, ball, index);
    },
  ),
];

/** Trips every switch between where the ball was and where it is, however fast it went. */
export function tripSwitches(tick: Tick, ball: Ball, was: Point): void {
  for (let index = 0; index < SWITCHES.length; index++) {
    const each = itemAt(SWITCHES, index);
    const way = crossing(was, ball, each.from, each.to);
    if (way !== 0) each.trip(tick, ball, way > 0, each.index);
  }
}

/** Scores each time the blade goes over the top. */
export function turnSpinner(tick: Tick): void {
  const { spinner } = tick.state;
  if (spinner.speed === 0) return;
  const pace = Math.abs(spinner.speed);
  const slowed = pace - (pace * SPINNER_DRAG + SPINNER_FRICTION) * TICK_SECONDS;
  spinner.speed = slowed > 0 ? Math.sign(spinner.speed) * slowed : 0;
  spinner.turn += spinner.speed * TICK_SECONDS;
  if (Math.abs(spinner.turn) <= 0.5) return;
  spinner.turn -= Math.sign(spinner.turn);
  score(tick, 'spinner', SPINNER_AT, 0, pace / SPINNER_GEARING);
}
