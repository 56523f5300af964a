import { expect, test, vi } from 'vitest';
import { TimedInput } from '../../src/input/timed-input';
import { emptyInput } from '../../src/sim/input';

test('taps and tilts in a menu, where no tick takes them, queue one release each', () => {
  const TAPS = 12;
  const input = new TimedInput();
  const [change, tilt] = [vi.spyOn(input, 'change'), vi.spyOn(input, 'tilt')];
  for (let tap = 0; tap < TAPS; tap++) {
    input.hold('key', { action: 'left' }, tap);
    input.release('key', tap);
    input.tilt('pad', { x: 1, y: 0 }, tap);
    input.release('pad', tap);
  }
  expect(change).toHaveBeenCalledTimes(TAPS);
  expect(tilt).toHaveBeenCalledTimes(2 * TAPS);

  const inputs = [emptyInput(['left'])];
  input.settle(inputs);
  expect(inputs[0]).toMatchObject({ held: { left: false }, stick: { x: 0, y: 0 } });
});

test('a key that is still down from another game adds no action to this one', () => {
  const input = new TimedInput();
  const inputs = [emptyInput(['left', 'right'])];
  input.hold('key', { action: 'up', opposite: 'down' }, 0);
  input.settle(inputs);
  input.release('key', 1);
  input.deliver(inputs, 1);
  expect(inputs).toEqual([emptyInput(['left', 'right'])]);
});
