// Round numbers for a chart's axes.

export interface Axis {
  /** With its unit, such as "Height (m)". */
  label: string;
  min: number;
  max: number;
  isLog?: boolean;
  /** Added to each value before its logarithm is taken, for an axis that begins at 0. */
  shift?: number;
  format?(value: number): string;
}

const FACTORS = [1, 2, 5];
/** Forgives rounding error, as a share of a step. */
const SLACK = 1e-9;

/** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * (FACTORS.find((factor) => factor * power >= least * (1 - SLACK)) ?? 10);
}

/** From a round number to a round number, around all of the values. It is at least `least` long. */
export function roundRange(values: Iterable<number>, least: number): Pick<Axis, 'min' | 'max'> {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) [low, high] = [Math.min(low, value), Math.max(high, value)];
  if (low > high) low = high = 0;
  high = Math.max(high, low + least);
  const step = roundStep((high - low) / 12);
  // A body at rest is a hair below the ground.
  return { min: Math.floor(low / step + 0.02) * step, max: Math.ceil(high / step - SLACK) * step };
}

/** From 0 at the axis's start to 1 at its end. */
export function shareOf({ min, max, isLog, shift = 0 }: Axis, value: number): number {
  if (!isLog) return (value - min) / (max - min);
  return Math.log((value + shift) / (min + shift)) / Math.log((max + shift) / (min + shift));
}

/** About `most` round values along it. */
export function ticksOf({ min, max, isLog, shift }: Axis, most: number): number[] {
  const tidy = (value: number): number => Number(value.toPrecision(12));
  if (isLog && shift) return [min, ...ticksOf({ label: '', min: shift / 2, max, isLog }, most)];
  if (isLog) {
    const first = Math.floor(Math.log10(min));
    const powers = Array.from(
      { length: Math.log10(max) - first + 1 },
      (_, at) => 10 ** (first + at),
    );
    const within = (values: number[]): number[] =>
      values.map(tidy).filter((value) => value >= min && value <= max);
    const finer = [FACTORS, [1, 3]].map((factors) =>
      within(powers.flatMap((power) => factors.map((factor) => factor * power))),
    );
    return finer.find(({ length }) => length <= most + 1) ?? within(powers);
  }
  const step = roundStep((max - min) / most);
  const first = Math.ceil(min / step - SLACK);
  const count = Math.floor(max / step + SLACK) - first + 1;
  return Array.from({ length: count }, (_, at) => tidy((first + at) * step));
}
