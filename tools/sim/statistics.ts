import { itemAt } from '../../src/sim/data';
import { lerp } from '../../src/sim/math';

const BINS = 10;
const LONGEST_BAR = 40;
const QUARTILES = { min: 0, q1: 0.25, median: 0.5, q3: 0.75, max: 1 };

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  return lerp(itemAt(sorted, Math.floor(place)), itemAt(sorted, Math.ceil(place)), place % 1);
}

function rounded(value: number): string {
  return String(Number(value.toFixed(1)));
}

/** The smallest of 1, 2, 5, 10, 20 and so on that covers the values in `BINS` bins. */
function binWidth(highest: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, highest / BINS)));
  return power * ([1, 2, 5].find((factor) => factor * power * BINS > highest) ?? 10);
}

/** Quartiles and a histogram of values that are not negative. */
export function describeSpread(name: string, values: readonly number[]): string {
  const quartiles = Object.entries(QUARTILES).map(
    ([label, share]) => `${label} ${rounded(quantile(values, share))}`,
  );
  const highest = quantile(values, 1);
  const width = binWidth(highest);
  const counts = Array.from(
    { length: Math.floor(highest / width) + 1 },
    (_, bin) => values.filter((value) => Math.floor(value / width) === bin).length,
  );
  const rows = counts.map((count, bin) => {
    const bar = '█'.repeat(Math.ceil((LONGEST_BAR * count) / Math.max(...counts)));
    return `${`${bin * width}–${(bin + 1) * width}`.padStart(15)} ${String(count).padStart(5)} ${bar}`.trimEnd();
  });
  return [`${name}: ${quartiles.join(', ')}`, ...rows].join('\n');
}
