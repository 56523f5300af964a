import { expect, test } from 'vitest';
import { isSameData, overwrite } from '../../src/sim/data';

test.each([
  [{ a: [1, { b: NaN }], c: null }, { c: null, a: [1, { b: NaN }] }, true],
  [{ a: [1, { b: 2 }] }, { a: [1, { b: 3 }] }, false],
  [[1], [1, 2], false],
  [{ a: 1 }, {}, false],
  [{ a: null }, { a: {} }, false],
])('%j and %j are the same data: %s', (first, second, isSame) => {
  expect([isSameData(first, second), isSameData(second, first)]).toEqual([isSame, isSame]);
});

test('an overwritten state equals its source exactly, and shares no object with it', () => {
  const source = { ball: { x: -0, y: 0.1 + 0.2, limit: Infinity }, shots: [{ x: 1 }, null] };
  const target = { ball: { limit: 1, y: 2, x: 3 }, shots: [] };
  overwrite(target, source);
  expect(target).toStrictEqual(source);
  expect(JSON.stringify(target)).toBe(JSON.stringify(source));
  expect(target.shots[0]).not.toBe(source.shots[0]);
});
