// The expert's planning. It simulates the ball's approach from what it saw a reaction time ago, and
// tries one flip timing a tick until the ball arrives.
import { clone, copyInto, itemAt } from '../../../../sim/data';
import { distance, type Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import type { PinballTuning } from '../knobs';
import { isCradled, restingFlipper } from '../parts/flipper';
import { serveBall, type PinballState } from '../state';
import { objectiveOf } from '../three-ball/objective';
import { nearestBat, type Bat } from './bat';
import { FLIP_HOLD } from './reflex';
import { isInReach, type ShotSimulator } from './shot-simulator';
import type { Sighting } from './sight';
import { bestTiming, worthOf } from './timing';

const FORECAST_TICKS = ticks(1);
/** Most of a ball's time above an upper flipper does not end there, so it is followed less far. */
const UPPER_FORECAST_TICKS = ticks(0.6);
const CATCH_TICKS = ticks(1.2);
const HALF_STROKE = ticks(0.02);
const MOST_TRIALS = 24;
/** A ball this far from where it was predicted, in metres, voids the plan. */
const MOST_DEVIATION = 0.005;

export interface Plan {
  /** The simulated game on the first tick on which a flipper could reach the ball. */
  arrival: PinballState;
  /** The simulated ball, one point a tick from `pathStart`. */
  path: Point[];
  pathStart: number;
  /** The index of the upper flipper that the ball comes to, or null for the main ones. */
  upper: number | null;
  /** The index of the flipper that would cradle the ball if it were held up from now on. */
  catcher: number | null;
  /** The ticks between the timings to try, and what each one tried so far was worth. */
  spacing: number;
  trials: number;
  worths: number[];
  /** The tick by which all have been tried. No flip can come sooner. */
  readyAt: number;
  lit: readonly string[];
}

export class Planner {
  constructor(private readonly simulator: ShotSimulator) {}

  /** Follows a sighting to a main flipper, or to `upper`, and past it. Null if that does not happen soon. */
  forecast(
    state: PinballState,
    sighting: Sighting,
    seenAt: number,
    tuning: PinballTuning,
    upper: Bat | null,
  ): Plan | null {
    const { simulator } = this;
    const { table, bats, state: simulated } = simulator;
    const awaiting = upper ? [upper] : bats.main;
    const floor = upper ? upper.pivot.y - upper.reach : bats.floor;
    const horizon = upper ? UPPER_FORECAST_TICKS : FORECAST_TICKS;
    simulator.load(state, tuning);
    simulated.tick = seenAt;
    copyInto(simulated.magnets, sighting.magnets);
    simulated.flippers = table.flippers.map(restingFlipper);
    simulated.balls = [];
    Object.assign(simulated.sway, { ax: 0, ay: 0 });
    const { id, x, y, vx, vy, spin } = sighting;
    const ball = Object.assign(serveBall(simulated), { id, x, y, vx, vy, spin });
    const path: Point[] = [];
    let present: PinballState | null = null;
    let arrival: PinballState | null = null;
    for (; path.length < horizon && ball.y > floor; simulator.step(null)) {
      path.push({ x: ball.x, y: ball.y });
      if (simulated.tick < state.tick) continue;
      present ??= clone(simulated);
      if (isInReach(ball, awaiting)) arrival ??= clone(simulated);
      else if (arrival) break;
    }
    if (!arrival || !present || path.length === horizon) return null;
    if (upper && itemAt(arrival.balls, 0).vy > 0) return null;
    const window = simulated.tick - arrival.tick;
    const spacing = Math.max(upper ? 2 : 3, Math.ceil(window / MOST_TRIALS));
    const trials = Math.ceil(window / spacing);
    const bat = nearestBat(itemAt(arrival.balls, 0), bats.main);
    const canCatch =
      !upper &&
      state.balls.length === 1 &&
      arrival.tick - state.tick > FLIP_HOLD &&
      this.catches(present, bat, tuning);
    const readyAt = state.tick + trials;
    const catcher = canCatch ? bat.index : null;
    const lit = objectiveOf(table, state)?.shots ?? [];
    return {
      arrival,
      path,
      pathStart: seenAt,
      upper: upper?.index ?? null,
      catcher,
      spacing,
      trials,
      worths: [],
      readyAt,
      lit,
    };
  }

  private catches(present: PinballState, bat: Bat, tuning: PinballTuning): boolean {
    const { simulator } = this;
    const { table, bats, state } = simulator;
    simulator.load(present, tuning);
    const ball = itemAt(state.balls, 0);
    for (let tick = 0; tick < CATCH_TICKS && ball.y > bats.floor; tick++) simulator.step(bat);
    return ball.y > bat.pivot.y && isCradled(table, state, ball);
  }

  tryNextTiming(plan: Plan, tuning: PinballTuning): void {
    if (plan.worths.length >= plan.trials) return;
    const { simulator } = this;
    const wait = plan.worths.length * plan.spacing;
    simulator.load(plan.arrival, tuning);
    const outcome = simulator.shoot(this.batFor(plan, plan.arrival.tick + wait), wait);
    plan.worths.push(worthOf(simulator.table, outcome, plan.lit));
  }

  /** The flipper that the ball will be over in the middle of a stroke that starts on `tick`. */
  batFor({ path, pathStart, upper }: Plan, tick: number): Bat {
    if (upper !== null) return itemAt(this.simulator.bats.all, upper);
    const at = itemAt(path, Math.min(path.length - 1, tick + HALF_STROKE - pathStart));
    return nearestBat(at, this.simulator.bats.main);
  }
}

export function stillHolds(plan: Plan, sighting: Sighting, seenAt: number): boolean {
  const expected = plan.path[seenAt - plan.pathStart];
  return expected !== undefined && distance(expected, sighting) < MOST_DEVIATION;
}

/** The tick that is worth most, once a hand that errs by `errorTicks` is allowed for. */
export function bestTick({ worths, spacing, arrival, readyAt }: Plan, errorTicks: number): number {
  const soonest = Math.ceil((readyAt - arrival.tick) / spacing);
  return arrival.tick + bestTiming(worths, spacing, errorTicks, soonest) * spacing;
}
