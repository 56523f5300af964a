// Where a knob's values lie along its slider, and along the axis of a sweep.
import type { KnobSpec } from '../sim/knobs';
import { clamp } from '../sim/math';
import type { Run } from '../sim/run';
import { downSlope, WORLDS } from '../sim/worlds';
import { shareOf, type Axis } from './axes';

export interface Range extends Omit<KnobSpec, 'default'> {
  hidesMarks?: boolean;
}

/** A value with a name. */
export interface Mark {
  name: string;
  value: number;
}

/** Zero has no logarithm, so a scale that begins there is nearly even up to this share of its top. */
const EVEN_SHARE = 0.04;
/** As a share of the slider's length. Names that were closer would touch. */
const CLOSEST_MARKS = 0.165;

/** Those that act on something in this run's stage, by name. */
export function usedKnobs({ rules, labKit }: Run): [string, KnobSpec][] {
  return Object.entries(rules.knobs).filter(([name]) => !labKit.unusedKnobs?.includes(name));
}

function shiftOf({ min, max }: Range): number {
  return min > 0 ? 0 : EVEN_SHARE * (max - min) - min;
}

/** A chart's axis with the slider's scale, and no name. */
export function axisOf(knob: Range): Axis {
  const { min, max, isLogarithmic } = knob;
  return { label: '', min, max, isLog: isLogarithmic, shift: shiftOf(knob) };
}

/** From 0 at the least value to 1 at the greatest. */
export function placeOf(knob: Range, value: number): number {
  return shareOf(axisOf(knob), clamp(value, knob.min, knob.max));
}

/** The nearest value that the knob's steps reach. */
export function snapped({ min, max, step }: Range, value: number): number {
  return clamp(Number((min + Math.round((value - min) / step) * step).toFixed(10)), min, max);
}

/** The inverse of `placeOf`, on the knob's steps. */
export function valueAt(knob: Range, place: number): number {
  const { min, max, isLogarithmic } = knob;
  if (!isLogarithmic) return snapped(knob, min + place * (max - min));
  const shift = shiftOf(knob);
  return snapped(knob, (min + shift) * ((max + shift) / (min + shift)) ** place - shift);
}

/** So many values from end to end, evenly spaced along the slider. A knob with fewer steps gives fewer. */
export function spreadOver(knob: Range, count: number): number[] {
  return [...new Set(Array.from({ length: count }, (_, at) => valueAt(knob, at / (count - 1))))];
}

/** An acceleration in m/s² is marked with the worlds' gravities, as far as they are in its range. */
export function marksOf(knob: Range): Mark[] {
  const { unit, slope, min, max } = knob;
  if (unit !== 'm/s²' || knob.hidesMarks) return [];
  const worlds = Object.entries(WORLDS).map(([name, gravity]) => ({
    name,
    value: slope ? downSlope(gravity, slope) : gravity,
  }));
  const all = slope
    ? [...worlds, { name: 'Free fall', value: WORLDS.Earth }]
    : [{ name: 'None', value: 0 }, ...worlds];
  const kept: Mark[] = [];
  for (const mark of all.filter(({ value }) => value >= min && value <= max)) {
    const last = kept.at(-1);
    // The name at the top end is moved in by half its width.
    const room = mark.value === max ? 1.5 * CLOSEST_MARKS : CLOSEST_MARKS;
    if (!last || placeOf(knob, mark.value) - placeOf(knob, last.value) >= room) kept.push(mark);
  }
  return kept;
}
