import { afterEach, expect, test, vi } from 'vitest';
import { Devices } from '../../src/input/devices';
import { COMMANDS } from '../../src/input/slots';
import { Save } from '../../src/save/save';
import { withKeys } from '../../src/ui/widgets/keys';
import { memoryStore } from '../save/memory-store';

afterEach(() => vi.unstubAllGlobals());

test('a text names the lab’s real key, on the device that is in use', () => {
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.stubGlobal('navigator', {});
  const devices = new Devices(new Save(memoryStore, () => {}), {});
  devices.bindings.bind(COMMANDS.tune, 'KeyL', 'KeyT');
  const texts = ['keys', 'pad', 'touch'].map((device) => {
    devices.current.value = device;
    return withKeys('Press {tune}', devices);
  });
  expect(texts).toEqual(['Press L', 'Press Back', 'Press Tune']);
});
