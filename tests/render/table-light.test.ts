import { BoxGeometry, Matrix4 } from 'three';
import { expect, test } from 'vitest';
import { TABLE_AREA } from '../../src/games/pinball/view/dimensions';
import { bakeLight, CHANNELS, KEY_LEAN } from '../../src/games/pinball/view/light/bake';
import { CELL, COLUMNS } from '../../src/games/pinball/view/light/voxels';

const RAYS = { key: 3, sky: 8 };

function bake(casters, bulbs = []) {
  const work = bakeLight(casters, bulbs, RAYS);
  let step = work.next();
  while (!step.done) step = work.next();
  return (level, channel, x, y) => {
    const cell = Math.floor(y / CELL) * COLUMNS + Math.floor((x - TABLE_AREA.left) / CELL);
    return step.value[level][4 * cell + CHANNELS[channel]] / 255;
  };
}

const box = (size, at) => ({
  geometry: new BoxGeometry(...size),
  matrix: new Matrix4().setPosition(...at),
});

test('a part in the air shades the playfield and the deck where the lamp throws it', () => {
  const light = bake([box([30, 30, 4], [0, 500, 80])]);
  const thrown = (drop) => [-KEY_LEAN.x * drop, 500 - KEY_LEAN.y * drop];
  expect(light('floor', 'key', ...thrown(80))).toBeLessThan(0.05);
  expect(light('deck', 'key', ...thrown(62))).toBeLessThan(0.05);
  expect(light('floor', 'key', 0, 500)).toBe(1);
});

test("a wall darkens its foot and stops a bulb's light, but leaves the deck open", () => {
  const light = bake([box([6, 300, 16], [0, 500, 8])], [{ x: 40, y: 500, strength: 1 }]);
  expect(light('floor', 'sky', 6, 500)).toBeLessThan(0.8);
  expect(light('floor', 'sky', 150, 500)).toBe(1);
  expect(light('deck', 'sky', 6, 500)).toBe(1);
  expect(light('floor', 'bulbs', -15, 500)).toBeLessThan(0.7 * light('floor', 'bulbs', 95, 500));
  expect(light('deck', 'hotSpots', 40, 500)).toBeGreaterThan(0.7);
});

test('parts and bulbs that are off the table, or have no size or place, shade nothing', () => {
  const casters = [
    box([0, 0, 0], [0, 500, 9]),
    box([9, 9, 9], [NaN, 0, 0]),
    box([9, 9, 9], [900, -90, 9]),
  ];
  const light = bake(casters, [{ x: -900, y: 2000, strength: 1 }]);
  expect([light('floor', 'sky', 0, 500), light('floor', 'bulbs', 0, 500)]).toEqual([1, 0]);
});
