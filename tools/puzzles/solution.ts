// A stored way through a puzzle, played through the same input as a person's, and how much room for error it leaves.
import type { SpinnerRules } from '../../src/games/spinner/rules';
import { pointerFor } from '../../src/games/spinner/rules/gun';
import type { SpinnerState } from '../../src/games/spinner/rules/state';
import { hold } from '../../src/sim/input';
import { defaultTuning } from '../../src/sim/knobs';
import { DEGREE } from '../../src/sim/math';
import { Run } from '../../src/sim/run';
import { ticks } from '../../src/sim/time';

export interface Shot {
  /** In degrees. */
  aim: number;
  swap?: boolean;
  /** On a motor: seconds from the last landing. Any other blob is left to come to rest. */
  wait?: number;
}

/** Every aim within half of this, in degrees, leaves the same bubbles. So does every moment, in seconds. */
export const WINDOW = { aim: 1.5, wait: 0.6 };
export const LONGEST_SWING = ticks(30);

export function startRun(rules: SpinnerRules, seed = 1): Run {
  return new Run(rules, { seed, mode: 'puzzle', tuning: defaultTuning(rules.knobs) });
}

/** A blob passes through a spin of 0 at each end of a swing, but stays there only at rest. */
export function isAtRest({ blobs }: SpinnerState): boolean {
  return blobs[0].spin === 0;
}

/** Two shots are the same if they leave the same bubbles. */
export function boardOf({ blobs }: SpinnerState): string {
  return blobs
    .map(({ bubbles }) =>
      bubbles.map((each) => [each.column, each.row, each.colour, each.type].join()).toSorted(),
    )
    .join('|');
}

export function waitFor(run: Run, { wait }: Shot): void {
  const state = run.state as SpinnerState;
  const until = run.ticks + (wait === undefined ? LONGEST_SWING : ticks(wait));
  do run.tick();
  while (run.ticks < until && !run.isOver && (wait !== undefined || !isAtRest(state)));
}

/** Waits, fires, and returns when the shot has landed. */
export function playShot(run: Run, shot: Shot): void {
  const { aim, swap = false } = shot;
  const state = run.state as SpinnerState;
  waitFor(run, shot);
  run.input.pointer = pointerFor(aim * DEGREE);
  for (const isDown of [true, false]) {
    hold(run.input, 'swap', swap && isDown);
    hold(run.input, 'fire', isDown);
  }
  do run.tick();
  while (state.flyers.length > 0 && !run.isOver);
}

/** The shot with its aim, and on a motor its moment, spread evenly over their windows. */
export function slipsOf(shot: Shot, steps: number): Shot[] {
  const shares = Array.from({ length: steps + 1 }, (_, step) => step / steps - 0.5);
  const { aim, wait } = shot;
  return shares.flatMap((share) => [
    { ...shot, aim: aim + share * WINDOW.aim },
    ...(wait === undefined ? [] : [{ ...shot, wait: wait + share * WINDOW.wait }]),
  ]);
}
