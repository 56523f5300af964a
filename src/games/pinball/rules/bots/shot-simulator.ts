// Plays one ball forward with the real rules, but without scatter or the features of Three balls.
import { copyInto, itemAt } from '../../../../sim/data';
import { clearPresses, emptyInput, hold } from '../../../../sim/input';
import { distance, type Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { ACTIONS } from '../actions';
import type { PinballEvent } from '../events';
import type { PinballTuning } from '../knobs';
import { isLit } from '../lights';
import { willCrest } from '../parts/ramp';
import type { Ball, PinballState } from '../state';
import { PinballStepper } from '../stepper';
import type { Disc, Magnet, Table } from '../table/table';
import { aboveBat, alongBat, nearestBat, type Bat, type Bats } from './bat';
import { FLIP_HOLD } from './reflex';
import type { Ending, Outcome } from './timing';

const SHOT_TICKS = ticks(0.8);
/** This far above its flipper, in metres, a ball is followed only to the next thing that it makes. */
const UPPER_TABLE = 0.53;
const FOLLOW_UP_TICKS = ticks(0.25);

export function isInReach(ball: Point, bats: readonly Bat[]): boolean {
  const bat = nearestBat(ball, bats);
  const [along, above] = [alongBat(ball, bat), aboveBat(ball, bat)];
  return along > 0 && along < 2 * bat.length && above > -0.01 && above < 0.03 + along * 0.8;
}

export class ShotSimulator {
  readonly state = {} as PinballState;
  private readonly stepper: PinballStepper;
  private readonly input = emptyInput(ACTIONS);
  private readonly inputs = [this.input];
  private readonly tuning = {} as PinballTuning;
  private made: string[] = [];
  private readonly note = ({ shot }: PinballEvent): void => void (shot && this.made.push(shot));

  constructor(
    readonly table: Table,
    readonly bats: Bats,
  ) {
    this.stepper = new PinballStepper(table);
  }

  /** `held` is the flipper that is up in that state. */
  load(state: PinballState, tuning: PinballTuning, held: Bat | null = null): void {
    copyInto(this.state, state);
    Object.assign(this.tuning, tuning, { scatter: 0 });
    // What a mission or multiball has lit stays lit without it.
    for (const [index, light] of this.state.lights.entries())
      if (this.table.rules.lights[index]?.during.length && isLit(this.table, state, index))
        light.litAt = state.tick;
    this.state.threeBall = null;
    this.made = [];
    this.press(held);
    clearPresses(this.input);
  }

  step(held: Bat | null): void {
    this.press(held);
    this.stepper.step(this.state, this.inputs, this.tuning, this.note);
    clearPresses(this.input);
  }

  /** Waits so many ticks, flips, and follows the ball. */
  shoot(bat: Bat, wait: number): Outcome {
    const { score } = this.state;
    const ending = this.follow(itemAt(this.state.balls, 0), bat, wait);
    return { ending, points: this.state.score - score, made: this.made };
  }

  private press(held: Bat | null): void {
    hold(this.input, 'left', held?.button === 'left');
    hold(this.input, 'right', held?.button === 'right');
  }

  /** A shot over the middle of a magnet or a disc would make it, were it switched on. */
  private notePlate(ball: Ball, plate: Magnet | Disc): void {
    if (distance(ball, plate) < plate.radius / 2 && !this.made.includes(plate.id))
      this.made.push(plate.id);
  }

  private follow(ball: Ball, bat: Bat, wait: number): Ending {
    const { table, bats, state } = this;
    const start = state.tick;
    let upperSince = Infinity;
    let madeBefore = 0;
    for (let tick = -wait; tick < SHOT_TICKS || upperSince < Infinity; tick++) {
      this.step(tick >= 0 && tick < FLIP_HOLD ? bat : null);
      for (const magnet of table.magnets)
        if (itemAt(state.magnets, magnet.index).power === 0) this.notePlate(ball, magnet);
      for (const disc of table.discs) this.notePlate(ball, disc);
      if (ball.place === 'saucer') return 'upperTable';
      if (ball.y < bats.floor) return 'drain';
      if (ball.place === 'ramp' && willCrest(table, ball, this.tuning.gravity)) {
        this.made.push(itemAt(table.ramps, ball.ramp.index).id);
        return 'loop';
      }
      if (upperSince === Infinity && ball.y > bat.pivot.y + UPPER_TABLE)
        [upperSince, madeBefore] = [tick, this.made.length];
      if (this.made.length > madeBefore && tick >= upperSince) break;
      if (tick - upperSince > FOLLOW_UP_TICKS) break;
      if (tick > 2 * FLIP_HOLD && isInReach(ball, bats.main)) break;
    }
    if (upperSince === Infinity) return 'loose';
    if (ball.orbit.enteredAt <= start || ball.vy < 0) return 'upperTable';
    this.made.push(itemAt(table.orbits, ball.orbit.index));
    return 'loop';
  }
}
