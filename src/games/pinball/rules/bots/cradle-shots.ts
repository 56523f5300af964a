// What a regular knows of a table: where a cradled ball goes for each wait between letting go and
// flipping. It is found by playing those shots, once for each tuning.
import { clone, hash, itemAt } from '../../../../sim/data';
import { along } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import type { PinballTuning } from '../knobs';
import { isCradled } from '../parts/flipper';
import { startState } from '../start';
import type { Bat } from './bat';
import type { ShotSimulator } from './shot-simulator';
import type { Outcome } from './timing';

/** The ticks between the waits that are tried, at the least, and the most tries. */
const SPACING = 2;
const MOST_TRIES = 80;
const SETTLING = ticks(1.5);
const LONGEST_ROLL = ticks(4);
/** The lab's trials take turns with two tunings. */
const TUNINGS_KEPT = 4;

export interface CradleShots {
  spacing: number;
  /** By wait. Empty if that flipper cannot hold a ball. */
  outcomes: Outcome[];
}

export class CradleShotCache {
  private readonly known = new Map<string, CradleShots[]>();

  constructor(private readonly simulator: ShotSimulator) {}

  of(bat: Bat, tuning: PinballTuning): CradleShots {
    const { known } = this;
    const key = hash(tuning);
    const shots = known.get(key) ?? [];
    known.set(key, shots);
    if (known.size > TUNINGS_KEPT) known.delete(itemAt([...known.keys()], 0));
    return (shots[bat.index] ??= this.sweep(bat, tuning));
  }

  private sweep(bat: Bat, tuning: PinballTuning): CradleShots {
    const { simulator } = this;
    const { table, state, bats } = simulator;
    simulator.load(startState(table, { seed: 0, mode: 'one-ball' }), tuning);
    const ball = itemAt(state.balls, 0);
    for (let tick = 0; tick < ticks(0.1); tick++) simulator.step(bat);
    Object.assign(ball, along(bat.pivot, { x: 0, y: 1 }, 0.03));
    for (let tick = 0; tick < SETTLING && ball.y > bats.floor; tick++) simulator.step(bat);
    if (!isCradled(table, state, ball)) return { spacing: SPACING, outcomes: [] };

    const cradled = clone(state);
    let roll = 0;
    for (; roll < LONGEST_ROLL && ball.y > bats.floor; roll++) simulator.step(null);
    const spacing = Math.max(SPACING, Math.ceil(roll / MOST_TRIES));
    const outcomes = Array.from({ length: Math.ceil(roll / spacing) }, (_, trial) => {
      simulator.load(cradled, tuning, bat);
      return simulator.shoot(bat, trial * spacing);
    });
    return { spacing, outcomes };
  }
}
