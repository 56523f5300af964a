import { expect, test } from 'vitest';
import { roundRange, shareOf, ticksOf } from '../../src/lab/axes';
import { toCsv } from '../../src/platform/csv';

test('an axis runs between round numbers, and has round ticks', () => {
  const axis = { label: '', ...roundRange([-0.00005, 0.48], 0.01) };
  expect(ticksOf(axis, 5)).toEqual([0, 0.1, 0.2, 0.3, 0.4, 0.5]);
  expect(ticksOf({ min: 12.3, max: 17.3 }, 3)).toEqual([14, 16]);
  expect(roundRange([], 2)).toEqual({ min: 0, max: 2 });
  expect(roundRange([-130, 70], 1)).toEqual({ min: -140, max: 80 });
});

test('a logarithmic axis spaces its powers of ten evenly', () => {
  const axis = { min: 0.1, max: 10, isLog: true };
  expect(shareOf(axis, 1)).toBeCloseTo(0.5);
  expect(ticksOf(axis, 8)).toEqual([0.1, 0.2, 0.5, 1, 2, 5, 10]);
  expect(ticksOf(axis, 3)).toEqual([0.1, 1, 10]);
});

test('a text in a CSV file stays text', () => {
  const text = toCsv(
    ['name', 'x'],
    [
      ['a, "b"', -1.5],
      ['=1+1', 2],
    ],
  );
  expect(text).toBe(`name,x\n"a, ""b""",-1.5\n"'=1+1",2`);
});
