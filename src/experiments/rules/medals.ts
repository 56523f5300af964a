// Bronze is for solving an experiment. Silver and gold are for precision, or for a small change.
import type { MedalGoals } from '../../games/contract/stages';
import type { Knobs, Tuning } from '../../sim/knobs';
import type { ConditionOf, ExperimentFile } from './schema';
import { figure, missOf, withUnit, type Unit, type Units } from './units';

/** Forgives rounding in a difference of two steps of a slider. */
const ROUNDING = 1e-9;

/** How one experiment is scored. A smaller measure is better. */
export interface Scoring {
  goals: MedalGoals;
  /** `errors` has one entry for each condition. */
  measure(errors: readonly (number | null)[], tuning: Tuning): number;
  /** Such as "0.4 cm from the middle". */
  describe(measure: number): string;
  medal(measure: number): 1 | 2 | 3;
}

type Method = Pick<Scoring, 'measure' | 'describe'> & { goal(limit: number): string };

/** By the worst of the conditions that measure the same thing as the first. */
function byPrecision({ conditions }: ExperimentFile, of: string | undefined, units: Units): Method {
  const unitOf = (each: ConditionOf<'measure' | 'reach'>): Unit =>
    units[each.kind === 'reach' ? 'x' : each.of];
  const measured = conditions.filter((each) => each.kind === 'measure' || each.kind === 'reach');
  const [first] = measured;
  if (!first) throw new Error('"medals" for precision need a "measure" or a "reach" condition.');
  const unit = unitOf(first);
  const scored = measured.filter((each) => unitOf(each) === unit);
  const isLimit = first.kind === 'measure' && (first.min === undefined || first.max === undefined);
  const ideal = of ?? (first.kind === 'reach' ? 'the centre' : 'the middle');
  const all = scored.length === 1 ? '' : scored.length === 2 ? 'Both ' : 'All ';
  return {
    measure: (errors) => Math.max(...scored.map((each) => errors[conditions.indexOf(each)] ?? 0)),
    describe(error) {
      if (isLimit) return `${missOf(error, unit)} to spare`;
      return figure(error, unit) === figure(0, unit)
        ? 'Dead on'
        : `${figure(error, unit)} from ${ideal}`;
    },
    goal: (limit) =>
      isLimit
        ? `At most ${figure(limit, unit)} to spare`
        : `${all}${all ? 'within' : 'Within'} ${figure(limit, unit)} of ${ideal}`,
  };
}

function byChange(file: ExperimentFile, name: string, knobs: Knobs): Method {
  const freed = file.knobs.find(({ knob }) => knob === name);
  const knob = knobs[name];
  if (!freed || !knob) throw new Error(`"medals.knob" is "${name}", which is not in "knobs".`);
  // The digits are a slider's own, so none is rounded away.
  const amount = (change: number): string => withUnit(Number(change.toFixed(6)), knob.unit);
  return {
    measure: (_, tuning) => Math.abs((tuning[name] ?? freed.start) - freed.start),
    describe: (change) => `${knob.label} changed by ${amount(change)}`,
    goal: (limit) => `Change ${knob.label.toLowerCase()} by at most ${amount(limit)}`,
  };
}

export function scoringOf(file: ExperimentFile, knobs: Knobs, units: Units): Scoring {
  const { medals } = file;
  const { goal, measure, describe } =
    medals.kind === 'change'
      ? byChange(file, medals.knob, knobs)
      : byPrecision(file, medals.of, units);
  return {
    goals: ['Solve it', goal(medals.silver), goal(medals.gold)],
    measure,
    describe,
    medal: (value) =>
      value <= medals.gold + ROUNDING ? 3 : value <= medals.silver + ROUNDING ? 2 : 1,
  };
}
