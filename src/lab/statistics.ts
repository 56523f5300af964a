import { roundStep } from './axes';

export interface Bins {
  width: number;
  count: number;
}

/** At most `most` bins from 0 to past `highest`, each as wide as one of 1, 2, 5, 10, 20 and so on. */
export function binsFor(highest: number, most: number): Bins {
  const width = roundStep(Math.max(1, (Math.floor(highest) + 1) / most));
  return { width, count: Math.floor(highest / width) + 1 };
}

export function histogram(values: readonly number[], { width, count }: Bins): number[] {
  return Array.from(
    { length: count },
    (_, bin) => values.filter((value) => Math.floor(value / width) === bin).length,
  );
}
