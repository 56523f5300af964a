import { afterEach, expect, test, vi } from 'vitest';
import { Vibration } from '../../src/input/vibration';

afterEach(() => vi.unstubAllGlobals());

test('a harder shake lasts longer, and a light one does not cut it short', () => {
  const pulses = [];
  vi.stubGlobal('navigator', { vibrate: (duration) => pulses.push(duration) });
  const vibration = new Vibration();
  vibration.shake(0.0014, 0);
  vibration.shake(1, 5);
  vibration.shake(0.0014, 20);
  vibration.shake(0.0014, 100);
  expect(pulses).toEqual([15, 60, 15]);
});

test('the browser is not asked before the first tap', () => {
  const vibrate = vi.fn();
  vi.stubGlobal('navigator', { vibrate, userActivation: { hasBeenActive: false } });
  new Vibration().shake(1);
  expect(vibrate).not.toHaveBeenCalled();
});
