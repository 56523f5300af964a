// Samples of whole runs, for the trials of balance.
import { expect } from 'vitest';
import { defaultTuning } from '../../src/sim/knobs';
import { quantile } from '../../src/sim/quantile';
import { Run } from '../../src/sim/run';

/** `steer` sets the input before each tick, in place of a bot. Every run must end. */
export function playRuns(
  rules,
  runs,
  { firstSeed, bot = undefined, tune = {}, steer = undefined, ...setup },
) {
  return Array.from({ length: runs }, (_, index) => {
    const tuning = { ...defaultTuning(rules.knobs), ...tune };
    const run = new Run(rules, { seed: firstSeed + index, tuning, ...setup }, bot);
    while (!run.isOver && run.seconds < 3600) {
      steer?.(run);
      run.tick();
    }
    expect(run.isOver).toBe(true);
    return run.report();
  });
}

export const median = (values) => Math.round(quantile(values, 0.5));
/** Of one field of the reports, not rounded. */
export const medianOf = (reports, field) =>
  quantile(
    reports.map((report) => report[field]),
    0.5,
  );
export const scores = (reports) => reports.map(({ score }) => score);

/** Each count includes the better medals. */
export function medalCounts(reports) {
  const [bronze, silver, gold] = [1, 2, 3].map(
    (medal) => reports.filter(({ facts }) => facts.medal >= medal).length,
  );
  return { bronze, silver, gold };
}

/** Of 100 runs on each stage, in order. */
export function expectFairClimb(bronzes) {
  const steps = bronzes.slice(1).map((count, index) => Math.abs(count - bronzes[index]));
  expect(bronzes[0]).toBeGreaterThanOrEqual(85);
  expect(bronzes.at(-1)).toBeGreaterThanOrEqual(5);
  expect(bronzes.at(-1)).toBeLessThanOrEqual(35);
  expect(Math.max(...steps)).toBeLessThanOrEqual(25);
}

/** The median score at a knob's lowest, default and highest, and the share of the best by which the worst is lower. */
export function knobEffect(rules, knob, play) {
  const [min, usual, max] = ['min', 'default', 'max'].map((end) =>
    median(scores(play(rules, { [knob]: rules.knobs[knob][end] }))),
  );
  const change = 1 - Math.min(min, usual, max) / Math.max(min, usual, max);
  return { min, usual, max, change: Number(change.toFixed(2)) };
}
