import { spreadOver } from '../../src/lab/scale';
import { SOLUTIONS } from './course';

/** For an experiment with one knob: the nearest setting to gold's that earns a lesser medal. */
export function shortOfGold(experiment) {
  const [[name, knob]] = Object.entries(experiment.knobs);
  const fromGold = (value) => Math.abs(value - SOLUTIONS[experiment.entry.id][name]);
  return spreadOver(knob, 1000)
    .toSorted((a, b) => fromGold(a) - fromGold(b))
    .map((value) => ({ [name]: value }))
    .find((values) => [1, 2].includes(experiment.play(values).finish().medal));
}
