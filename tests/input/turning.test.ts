import { expect, test } from 'vitest';
import { ARROWS_OR_WASD, isTurnedAt } from '../../src/games/contract/controls';
import { TimedInput } from '../../src/input/timed-input';
import { COMPASS_ACTIONS, wayOf } from '../../src/sim/compass';
import { clearPresses, emptyInput } from '../../src/sim/input';

function turnedField(actions = COMPASS_ACTIONS) {
  const field = { isTurned: true };
  const input = new TimedInput(() => field.isTurned);
  const inputs = [0, 1].map(() => emptyInput(actions));
  const press = (name, player = 0) =>
    input.hold(name, { ...ARROWS_OR_WASD.find(({ action }) => action === name), player }, 0);
  function way(player = 0) {
    input.deliver(inputs, Infinity);
    const { x, y } = wayOf(inputs[player]);
    inputs.forEach(clearPresses);
    return [x, y];
  }
  return { field, input, inputs, press, way };
}

test.each([
  ['up', { x: 0, y: 1 }, [1, 0]],
  ['right', { x: 1, y: 0 }, [0, -1]],
  ['down', { x: 0, y: -1 }, [-1, 0]],
  ['left', { x: -1, y: 0 }, [0, 1]],
])('%s in the picture is turned for a key, and for the second player’s stick', (key, stick, to) => {
  const { input, press, way } = turnedField();
  press(key);
  input.tilt('stick', stick, 0, 1);
  expect([way(0), way(1)]).toEqual([to, to]);
  input.release();
  expect([way(0), way(1)].flat()).toEqual([0, 0, 0, 0]);
});

test('of two opposite keys the later still wins', () => {
  const { input, press, way } = turnedField();
  press('up');
  way();
  press('down');
  expect(way()).toEqual([-1, 0]);
  input.release('down');
  expect(way()).toEqual([1, 0]);
});

test('what is held follows a turn, and nothing sticks', () => {
  const { field, input, press, way } = turnedField();
  press('up');
  input.tilt('stick', { x: 0.5, y: 0 }, 0, 1);
  way();
  field.isTurned = false;
  expect([way(0), way(1)].flat()).toEqual([0, 1, 0.5, 0]);
  field.isTurned = true;
  input.release();
  way();
  expect([way(0), way(1)].flat()).toEqual([0, 0, 0, 0]);
});

test('a program’s directions are the field’s own', () => {
  const { input, way } = turnedField();
  input.change('program', 'up', true, 0);
  expect(way()).toEqual([0, 1]);
});

test('a key that is still down from a turned game adds no action to the next', () => {
  const { field, input, press, way } = turnedField();
  press('left');
  way();
  field.isTurned = false;
  const next = [emptyInput(['left', 'right'])];
  input.settle(next);
  expect(next[0].held).toEqual({ left: true, right: false });
});

test('a notice under a phone’s picture does not turn the field back, but a rotation does', () => {
  const controls = { turnsUpright: true };
  expect(isTurnedAt(controls, 390 / 664)).toBe(true);
  expect(isTurnedAt(controls, 390 / 590)).toBe(false);
  expect(isTurnedAt(controls, 390 / 590, true)).toBe(true);
  expect(isTurnedAt(controls, 664 / 390, true)).toBe(false);
});
