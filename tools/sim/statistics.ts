import { quantile } from '../../src/sim/quantile';
import { binsFor, histogram } from '../../src/lab/statistics';

const BINS = 10;
const LONGEST_BAR = 40;
const QUARTILES = { min: 0, q1: 0.25, median: 0.5, q3: 0.75, max: 1 };

function rounded(value: number): string {
  return String(Number(value.toFixed(1)));
}

/** Quartiles and a histogram of values that are not negative. */
export function describeSpread(name: string, values: readonly number[]): string {
  const quartiles = Object.entries(QUARTILES).map(
    ([label, share]) => `${label} ${rounded(quantile(values, share))}`,
  );
  const bins = binsFor(quantile(values, 1), BINS);
  const { width } = bins;
  const counts = histogram(values, bins);
  const rows = counts.map((count, bin) => {
    const bar = '█'.repeat(Math.ceil((LONGEST_BAR * count) / Math.max(...counts)));
    return `${`${bin * width}–${(bin + 1) * width}`.padStart(15)} ${String(count).padStart(5)} ${bar}`.trimEnd();
  });
  return [`${name}: ${quartiles.join(', ')}`, ...rows].join('\n');
}
