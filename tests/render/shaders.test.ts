// GLSL leaves some results undefined, and GPUs then differ from the software that the tests draw with.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BaseSceneBuilder } from '../../src/render/modelling/scene-builder';

const SHADERS = readdirSync('shaders', { recursive: true })
  .filter((path) => /\.(vert|frag|glsl)$/.test(path) && !path.endsWith('guards.glsl'))
  .map((path) => [path, readFileSync(join('shaders', path), 'utf8').replace(/\/\/.*/g, '')]);

const findAll = (pattern) =>
  SHADERS.flatMap(([path, source]) =>
    [...source.matchAll(pattern)].map((match) => [path, ...match]),
  );

test.each([
  ['a flat varying, which is slow on Metal', /\bflat\b/g],
  ['a sine hash in place of hash21', /fract\(sin\(/g],
  ['atan in place of angleOf', /\batan\(/g],
  ['fwidth in place of perPixel', /\bfwidth\(/g],
])('no shader has %s', (_, pattern) => {
  expect(findAll(pattern)).toEqual([]);
});

test("smoothstep's edges rise, wherever both are numbers", () => {
  const calls = findAll(/smoothstep\((-?[\d.]+), (-?[\d.]+),/g);
  expect(calls.length).toBeGreaterThan(100);
  expect(calls.filter(([, , low, high]) => Number(low) >= Number(high))).toEqual([]);
});

test("after a week, a shader's time still tells one millisecond from the next", () => {
  const builder = new BaseSceneBuilder({}, { update() {} });
  const [before, after] = [0, 0.001].map((later) => {
    builder.update({ time: 7 * 86_400 + later });
    return Math.fround(builder.time.value);
  });
  expect(after - before).toBeCloseTo(0.001, 3);
  expect(builder.elapsed).toBeCloseTo(0.001, 6);
});
