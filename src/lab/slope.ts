// Two other ways to read a gravity that acts down a slope. The ball is taken to slide, so it is g sin θ.
import { clamp, DEGREE } from '../sim/math';
import { downSlope, WORLDS } from '../sim/worlds';
import type { Range } from './scale';

/** A quantity that stands for the knob's gravity. */
export interface Equivalent {
  range: Range;
  read(gravity: number): number;
  /** The knob's value, in as few decimals as read back the same. */
  gravityFor(value: number): number;
}

function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

/** In degrees. */
export function slopeOnEarth(gravity: number): number {
  return Math.asin(Math.min(1, gravity / WORLDS.Earth)) / DEGREE;
}

function equivalent(
  { min, max }: Range,
  words: Pick<Range, 'label' | 'unit' | 'step' | 'help'>,
  read: (gravity: number) => number,
  exact: (value: number) => number,
): Equivalent {
  return {
    range: { ...words, min: read(min), max: read(max), isLogarithmic: true, hidesMarks: true },
    read,
    gravityFor(value) {
      const tries = [2, 3, 4, 5].map((decimals) => rounded(exact(value), decimals));
      const best = tries.find((gravity) => read(gravity) === value) ?? rounded(exact(value), 5);
      return clamp(best, min, max);
    },
  };
}

/** The planet that would give it on the knob's own slope, and the slope that would give it on Earth. */
export function equivalentsOf(knob: Range): Equivalent[] {
  const { slope } = knob;
  if (!slope) return [];
  const sine = Math.sin(slope * DEGREE);
  // A world's mark is rounded to the knob's step, and still means that world.
  const planetOf = (gravity: number): number =>
    Object.values(WORLDS).find((each) => downSlope(each, slope) === gravity) ??
    rounded(gravity / sine, 2);
  return [
    equivalent(
      knob,
      {
        label: 'Planet’s g',
        unit: 'm/s²',
        step: 0.01,
        help: `The planet on which a ${slope}° table has this pull. The Moon has 1.62, and Earth 9.81.`,
      },
      planetOf,
      (planet) => planet * sine,
    ),
    equivalent(
      knob,
      {
        label: 'Slope on Earth',
        unit: '°',
        step: 0.1,
        help: `How steep a table on Earth would be for this pull. A real one has ${slope}°.`,
      },
      (gravity) => rounded(slopeOnEarth(gravity), 1),
      (degrees) => WORLDS.Earth * Math.sin(degrees * DEGREE),
    ),
  ];
}
