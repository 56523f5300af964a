import { itemAt } from '../sim/data';
import { lerp } from '../sim/math';
import { roundStep } from './axes';

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  return lerp(itemAt(sorted, Math.floor(place)), itemAt(sorted, Math.ceil(place)), place % 1);
}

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
