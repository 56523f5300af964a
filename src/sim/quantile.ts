import { itemAt } from './data';
import { lerp } from './math';

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  return lerp(itemAt(sorted, Math.floor(place)), itemAt(sorted, Math.ceil(place)), place % 1);
}
