import { expect, test } from 'vitest';
import { isSameData } from '../../src/sim/data';

test.each([
  [{ a: [1, { b: NaN }], c: null }, { c: null, a: [1, { b: NaN }] }, true],
  [{ a: [1, { b: 2 }] }, { a: [1, { b: 3 }] }, false],
  [[1], [1, 2], false],
  [{ a: 1 }, {}, false],
  [{ a: null }, { a: {} }, false],
])('%j and %j are the same data: %s', (first, second, isSame) => {
  expect([isSameData(first, second), isSameData(second, first)]).toEqual([isSame, isSame]);
});
