import { expect, test } from 'vitest';
import { clone, copyInto, hash } from '../../src/sim/data';
import { atan2, cos, crossing, sin } from '../../src/sim/math';
import { between, normal, seeded } from '../../src/sim/random';

test('the portable trigonometry agrees with the built-in', () => {
  const random = seeded(1);
  for (let sample = 0; sample < 2000; sample++) {
    const [a, b] = [between(random, -50, 50), between(random, -50, 50)];
    expect(sin(a)).toBeCloseTo(Math.sin(a), 12);
    expect(cos(a)).toBeCloseTo(Math.cos(a), 12);
    expect(atan2(a, b)).toBeCloseTo(Math.atan2(a, b), 12);
  }
  expect([atan2(0, 0), atan2(0, -1), atan2(1, 0)]).toEqual([0, Math.PI, Math.PI / 2]);
});

test('normal errors have the deviation asked for', () => {
  const random = seeded(2);
  const draws = Array.from({ length: 20_000 }, () => normal(random, 35));
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  expect(Math.abs(mean(draws))).toBeLessThan(1);
  expect(Math.sqrt(mean(draws.map((draw) => draw * draw)))).toBeCloseTo(35, 0);
});

test('a crossing has a direction, and needs to be between the ends', () => {
  const line = [
    { x: 0, y: 0 },
    { x: 2, y: 0 },
  ];
  expect(crossing({ x: 1, y: -1 }, { x: 1, y: 1 }, ...line)).toBe(1);
  expect(crossing({ x: 1, y: 1 }, { x: 1, y: -1 }, ...line)).toBe(-1);
  expect(crossing({ x: 3, y: -1 }, { x: 3, y: 1 }, ...line)).toBe(0);
});

test('copying reuses the target, follows changes of shape, and shares nothing', () => {
  const target = { list: [{ x: 1 }, { x: 2 }], maybe: null, gone: 1 };
  const [first] = target.list;
  const source = { list: [{ x: 5 }], maybe: { y: [1] } };
  copyInto(target, source);
  expect(target).toEqual(source);
  expect(target.list[0]).toBe(first);
  expect(target.maybe.y).not.toBe(source.maybe.y);
  expect(hash(clone(source))).toBe(hash(source));
  expect(hash({ x: 0.1 + 0.2 })).not.toBe(hash({ x: 0.3 }));
});
