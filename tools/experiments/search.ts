// Plays an experiment at every setting that its sliders can take, with the game's real rules.
import type { Experiment } from '../../src/experiments/rules/experiment';
import type { Verdict } from '../../src/experiments/rules/judge';
import { placeOf } from '../../src/lab/scale';
import { itemAt } from '../../src/sim/data';
import type { KnobSpec, Tuning } from '../../src/sim/knobs';

const MOST_SETTINGS = 50_000;
const LARGEST_SHARE = 1 / 5;
const SLIDER_PIXELS = 250;
/** A solving window must be at least this wide on every slider. */
const NARROWEST_PIXELS = 5;

export interface Try {
  values: Tuning;
  verdict: Verdict;
}

export interface Survey {
  /** The last knob changes fastest. */
  tries: Try[];
  start: Verdict;
  /** How many settings earn at least bronze, silver and gold. */
  medals: [number, number, number];
  /** Of all settings, and of the sliders' lengths, which differ where a scale is logarithmic. */
  share: number;
  sliderShare: number;
  /** The narrowest slider's window of solutions, from the setting where that is widest. */
  pixels: number;
  /** The solution with the best measure. */
  best: Try | null;
}

interface Step {
  value: number;
  /** The share of the slider's length that gives this value. */
  width: number;
}

function stepsOf(knob: KnobSpec): Step[] {
  const { min, max, step } = knob;
  return Array.from({ length: Math.round((max - min) / step) + 1 }, (_, index) => {
    const value = Number((min + index * step).toFixed(9));
    const [from, to] = [Math.max(min, value - step / 2), Math.min(max, value + step / 2)];
    return { value, width: placeOf(knob, to) - placeOf(knob, from) };
  });
}

export function search(experiment: Experiment): Survey {
  const names = Object.keys(experiment.knobs);
  const axes = Object.values(experiment.knobs).map(stepsOf);
  const count = axes.reduce((product, { length }) => product * length, 1);
  if (count > MOST_SETTINGS)
    throw new Error(`Its sliders have ${count} settings. Narrow them to ${MOST_SETTINGS}.`);
  const strides = axes.map((_, axis) =>
    axes.slice(axis + 1).reduce((product, { length }) => product * length, 1),
  );
  const stepIndex = (index: number, axis: number): number =>
    Math.floor(index / itemAt(strides, axis)) % itemAt(axes, axis).length;
  const stepsAt = (index: number): Step[] =>
    axes.map((steps, axis) => itemAt(steps, stepIndex(index, axis)));

  const tries = Array.from({ length: count }, (_, index): Try => {
    const values = Object.fromEntries(
      stepsAt(index).map(({ value }, axis) => [itemAt(names, axis), value]),
    );
    return { values, verdict: experiment.play(values).finish() };
  });
  const solved = [...tries.keys()].filter((index) => itemAt(tries, index).verdict.isSolved);

  /** How far one slider can move from a solution, with the others held. */
  function windowAt(index: number, axis: number): number {
    const [steps, here] = [itemAt(axes, axis), stepIndex(index, axis)];
    const solves = (step: number): boolean =>
      step in steps &&
      itemAt(tries, index + (step - here) * itemAt(strides, axis)).verdict.isSolved;
    let width = 0;
    for (let step = here; solves(step); step++) width += itemAt(steps, step).width;
    for (let step = here - 1; solves(step); step--) width += itemAt(steps, step).width;
    return width;
  }

  const atLeast = (medal: number): number =>
    tries.filter(({ verdict }) => verdict.medal >= medal).length;
  const areaOf = (index: number): number =>
    stepsAt(index).reduce((area, { width }) => area * width, 1);
  const narrowest = (index: number): number =>
    Math.min(...axes.map((_, axis) => windowAt(index, axis)));
  const measureOf = ({ verdict }: Try): number => verdict.measure ?? Infinity;
  const best = tries.reduce((one, other) => (measureOf(other) < measureOf(one) ? other : one));
  return {
    tries,
    start: experiment.play().finish(),
    medals: [atLeast(1), atLeast(2), atLeast(3)],
    share: solved.length / count,
    sliderShare: solved.reduce((sum, index) => sum + areaOf(index), 0),
    pixels: SLIDER_PIXELS * solved.reduce((most, index) => Math.max(most, narrowest(index)), 0),
    best: best.verdict.isSolved ? best : null,
  };
}

/** What makes it a bad puzzle, if anything. */
export function faultsIn({ start, medals, share, sliderShare, pixels }: Survey): string[] {
  const [bronze, silver, gold] = medals;
  if (bronze === 0) return ['No setting solves it.'];
  const faults: [boolean, string][] = [
    [start.isSolved, 'It is solved as it starts.'],
    [share >= LARGEST_SHARE, 'A fifth or more of the settings solve it.'],
    [sliderShare >= LARGEST_SHARE, 'A fifth or more of the length of its sliders solves it.'],
    [pixels < NARROWEST_PIXELS, `Its window is under ${NARROWEST_PIXELS} px of a slider.`],
    [gold === 0, 'No setting earns gold.'],
    [silver === gold, 'No setting earns silver.'],
    [bronze === silver, 'No setting earns bronze.'],
  ];
  return faults.flatMap(([isFault, message]) => (isFault ? [message] : []));
}
