// The expert's planning. It simulates the ball's approach with the real rules, from what it saw a
// reaction time ago and without scatter, and tries one flip timing a tick until the ball arrives.
import { clone, copyInto, itemAt } from '../../../../sim/data';
import { clearPresses, emptyInput, hold } from '../../../../sim/input';
import { distance, type Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { ACTIONS, FLIPPER_ACTIONS } from '../actions';
import type { PinballEvent } from '../events';
import { isCradled } from '../flippers';
import type { PinballTuning } from '../knobs';
import { restingFlipper, serveBall, type Ball, type PinballState } from '../state';
import { PinballStepper } from '../stepper';
import { FLIPPER, SIDES } from '../table/layout';
import { FIELD, metres } from '../table/units';
import { objectiveOf } from '../voyage/objective';
import { isAmong, RAMPS, shotOf, type Shot } from '../voyage/shots';
import { aboveBat, alongBat, FLIP_HOLD } from './reflex';
import { PAST_SAVING, type Sighting } from './sight';

const FORECAST_TICKS = ticks(1);
const TRIAL_TICKS = ticks(0.8);
const CATCH_TICKS = ticks(1.2);
const HALF_STROKE = ticks(0.02);
const MOST_TRIALS = 24;
/** A ball this far from where it was predicted, in metres, voids the plan. */
const MOST_DEVIATION = 0.005;
/** Above this a ball is in the orbit or the bumpers, in metres. */
const UPPER_TABLE = 0.66;
/** What the end of a trial is worth, in points, beside those that it scored. */
const WORTH = { loop: 200, upperTable: 60, loose: 0, drain: -300 } as const;
/** What it is worth besides, if it makes a shot that is lit. */
const LIT_SHOT = 400;
const NO_FLIPPER = -1;

export interface Plan {
  /** The simulated game on the first tick on which a flipper could reach the ball. */
  arrival: PinballState;
  /** The simulated ball, one point a tick from `pathStart`. */
  path: Point[];
  pathStart: number;
  /** The flipper that would cradle the ball if it were held up from now on. */
  catcher: number | null;
  /** The ticks between the timings to try, and what each one tried so far was worth. */
  spacing: number;
  trials: number;
  worths: number[];
  /** The tick by which all have been tried. No flip can come sooner. */
  readyAt: number;
  lit: readonly Shot[];
}

function isInReach(ball: Point): boolean {
  const flipper = nearerFlipper(ball);
  const along = alongBat(ball, flipper);
  const above = aboveBat(ball, flipper);
  return along > 0 && above > -0.01 && above < 0.03 + along * 0.8;
}

function nearerFlipper(ball: Point): number {
  return ball.x < FIELD.width / 2 ? 0 : 1;
}

/** The flipper that the ball will be over in the middle of a stroke that starts on `tick`. */
export function flipperFor({ path, pathStart }: Plan, tick: number): number {
  return nearerFlipper(itemAt(path, Math.min(path.length - 1, tick + HALF_STROKE - pathStart)));
}

export class Planner {
  private readonly stepper = new PinballStepper();
  private readonly input = emptyInput(ACTIONS);
  private readonly inputs = [this.input];
  private readonly simulated = {} as PinballState;
  /** The shots that the present trial has made, or is sure to. */
  private readonly made: (Shot | undefined)[] = [];
  private readonly note = (event: PinballEvent): void => void this.made.push(shotOf(event));

  /** Follows a sighting down to a flipper and past it. Null if that does not happen soon. */
  forecast(
    state: PinballState,
    sighting: Sighting,
    seenAt: number,
    tuning: PinballTuning,
  ): Plan | null {
    const { simulated } = this;
    this.made.length = 0;
    copyInto(simulated, state);
    simulated.tick = seenAt;
    simulated.flippers = SIDES.map(restingFlipper);
    simulated.balls = [];
    // It simulates the table without the three-ball rules, and takes the lit shots from the real
    // game.
    simulated.voyage = null;
    Object.assign(simulated.sway, { ax: 0, ay: 0 });
    const { x, y, vx, vy, spin } = sighting;
    const ball = Object.assign(serveBall(simulated), { x, y, vx, vy, spin });
    const noScatter = { ...tuning, scatter: 0 };
    const path: Point[] = [];
    let present: PinballState | null = null;
    let arrival: PinballState | null = null;
    for (; path.length < FORECAST_TICKS && ball.y > PAST_SAVING; this.step(noScatter, NO_FLIPPER)) {
      path.push({ x: ball.x, y: ball.y });
      if (simulated.tick < state.tick) continue;
      present ??= clone(simulated);
      if (isInReach(ball)) arrival ??= clone(simulated);
      else if (arrival) break;
    }
    if (!arrival || !present || path.length === FORECAST_TICKS) return null;
    const window = simulated.tick - arrival.tick;
    const spacing = Math.max(3, Math.ceil(window / MOST_TRIALS));
    const trials = Math.ceil(window / spacing);
    const flipper = nearerFlipper(itemAt(arrival.balls, 0));
    const canCatch =
      state.balls.length === 1 &&
      arrival.tick - state.tick > FLIP_HOLD &&
      this.catches(present, flipper, noScatter);
    const readyAt = state.tick + trials;
    const catcher = canCatch ? flipper : null;
    const lit = objectiveOf(state)?.shots ?? [];
    return { arrival, path, pathStart: seenAt, catcher, spacing, trials, worths: [], readyAt, lit };
  }

  private catches(present: PinballState, flipper: number, tuning: PinballTuning): boolean {
    const { simulated } = this;
    copyInto(simulated, present);
    const ball = itemAt(simulated.balls, 0);
    for (let tick = 0; tick < CATCH_TICKS && ball.y > PAST_SAVING; tick++)
      this.step(tuning, flipper);
    return ball.y > metres(FLIPPER.pivotY) && isCradled(simulated.flippers, ball);
  }

  tryNextTiming(plan: Plan, tuning: PinballTuning): void {
    if (plan.worths.length >= plan.trials) return;
    copyInto(this.simulated, plan.arrival);
    this.made.length = 0;
    const ending = this.playShot(plan, plan.worths.length * plan.spacing, {
      ...tuning,
      scatter: 0,
    });
    const aim = this.made.some((shot) => isAmong(plan.lit, shot)) ? LIT_SHOT : 0;
    plan.worths.push(WORTH[ending] + aim + this.simulated.score - plan.arrival.score);
  }

  private playShot(plan: Plan, wait: number, tuning: PinballTuning): keyof typeof WORTH {
    const ball = itemAt(this.simulated.balls, 0);
    const flipper = flipperFor(plan, plan.arrival.tick + wait);
    for (let tick = -wait; tick < TRIAL_TICKS; tick++) {
      this.step(tuning, tick >= 0 && tick < FLIP_HOLD ? flipper : NO_FLIPPER);
      if (ball.place === 'saucer') return 'upperTable';
      if (ball.y > UPPER_TABLE) return this.followUp(ball, plan.arrival.tick);
      if (ball.y < PAST_SAVING) return 'drain';
      if (tick > 2 * FLIP_HOLD && isInReach(ball)) break;
    }
    return 'loose';
  }

  /** Names where a ball that has reached the upper table is going. */
  private followUp(ball: Ball, since: number): keyof typeof WORTH {
    if (ball.place === 'ramp') this.made.push(RAMPS[ball.ramp.index]);
    else if (ball.spinnerPassedAt > since) this.made.push('orbit', 'spinner');
    else {
      this.made.push('bumpers');
      return 'upperTable';
    }
    return 'loop';
  }

  private step(tuning: PinballTuning, heldFlipper: number): void {
    for (let index = 0; index < FLIPPER_ACTIONS.length; index++) {
      hold(this.input, itemAt(FLIPPER_ACTIONS, index), index === heldFlipper);
    }
    this.stepper.step(this.simulated, this.inputs, tuning, this.note);
    clearPresses(this.input);
  }
}

export function stillHolds(plan: Plan, sighting: Sighting, seenAt: number): boolean {
  const expected = plan.path[seenAt - plan.pathStart];
  return expected !== undefined && distance(expected, sighting) < MOST_DEVIATION;
}

/** The tick that is worth most, once a hand that errs by `errorTicks` is allowed for. */
export function bestTick({ worths, spacing, arrival, readyAt }: Plan, errorTicks: number): number {
  const spread = 2.5 * errorTicks;
  const reach = Math.floor(spread / spacing);
  const soonest = Math.ceil((readyAt - arrival.tick) / spacing);
  let best = Math.max(0, Math.min(soonest, worths.length - 1));
  let bestWorth = -Infinity;
  for (let trial = best; trial < worths.length; trial++) {
    let worth = 0;
    for (let slip = -reach; slip <= reach; slip++) {
      const slipped = Math.max(0, trial + slip);
      worth += (spread - Math.abs(slip) * spacing) * (worths[slipped] ?? WORTH.drain);
    }
    if (worth > bestWorth) [best, bestWorth] = [trial, worth];
  }
  return arrival.tick + best * spacing;
}
