import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quantisePointer } from '../../src/input/quantise';
import { TimedInput } from '../../src/input/timed-input';
import { emptyInput } from '../../src/sim/input';
import { between, seeded } from '../../src/sim/random';

/** Returns a function that tilts one stick, and gives what the rules then see. */
function stick() {
  const [input, inputs] = [new TimedInput(), [emptyInput([]), emptyInput([])]];
  return (x, y) => {
    input.tilt('pad', { x, y }, 0);
    input.deliver(inputs, 0);
    return { ...inputs[0].stick };
  };
}

const share = fc.double({ min: 0, max: 1, noNaN: true });

test('a stick is on its grid, close to where it was put, and no longer than 1', () => {
  fc.assert(
    fc.property(share, fc.oneof(share, fc.constant(1)), (turn, tilt) => {
      const [x, y] = [Math.cos(turn * 2 * Math.PI) * tilt, Math.sin(turn * 2 * Math.PI) * tilt];
      const seen = stick()(x, y);
      expect([Math.abs(seen.x * 64) % 1, Math.abs(seen.y * 64) % 1]).toEqual([0, 0]);
      expect([seen.x, seen.y].some((value) => Object.is(value, -0))).toBe(false);
      expect(Math.hypot(seen.x, seen.y)).toBeLessThanOrEqual(1);
      expect(Math.hypot(seen.x - x, seen.y - y)).toBeLessThan(0.034);
    }),
  );
});

// The last is so near the rim that it reaches it once, and stays there.
test.each([
  [0.01, 0],
  [0.5, 0],
  [0.5078, 0],
  [0.7, 1],
])('a stick that jitters about %d moves %d times', (at, moves) => {
  const [tilt, random] = [stick(), seeded(1)];
  // One step of an 8-bit axis, each way.
  const jitter = () => at + between(random, -0.0105, 0.0105);
  const seen = Array.from({ length: 500 }, () => JSON.stringify(tilt(jitter(), jitter())));
  expect(seen.slice(1).filter((each, index) => each !== seen[index])).toHaveLength(moves);
});

test('a stick that creeps reaches its rim and its middle', () => {
  const tilt = stick();
  const out = Array.from({ length: 201 }, (_, step) => tilt(step / 200, 0).x);
  const back = Array.from({ length: 201 }, (_, step) => tilt(1 - step / 200, 0).x);
  expect([out.at(-1), back.at(-1)]).toEqual([1, 0]);
  expect(new Set(out).size).toBeGreaterThan(35);
});

test.each([0.52, 17, 30, 800])('a pointer is within a 2,048th of a field %d wide', (width) => {
  fc.assert(
    fc.property(share, (across) => {
      const { x } = quantisePointer({ x: across * width, y: 0 }, width);
      expect(Math.abs(x - across * width)).toBeLessThanOrEqual(width / 2048);
      expect(Number.isInteger(x * 2048)).toBe(true);
    }),
  );
});
