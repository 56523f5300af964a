import { afterEach, expect, test, vi } from 'vitest';
import { chomp } from '../../src/games/chomp';
import { pinball } from '../../src/games/pinball';
import { Devices } from '../../src/input/devices';
import { Gamepads } from '../../src/input/gamepads';
import { Remapping } from '../../src/input/remapping';
import { connectedPads, rumble } from '../../src/input/pads';
import { SLOTS } from '../../src/input/slots';
import { Save } from '../../src/save/save';
import { emptyInput } from '../../src/sim/input';
import { memoryStore } from '../save/memory-store';

const nothing = () => {};
const denied = () => {
  throw new DOMException('Denied', 'SecurityError');
};

afterEach(() => vi.unstubAllGlobals());

function padAt(index, mapping = 'standard', axes = [0, 0, 0, 0]) {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
  return { index, mapping, axes, buttons, connected: true, timestamp: 0 };
}

/** Plays with these pads. `read` gives each player's input. */
function play(game, mode, pads) {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  const session = { mode, yieldToPlayer: nothing };
  const interrupt = vi.fn();
  const screen = {
    name: 'playing',
    inputMode: 'play',
    controls: { game, mode },
    session,
    interrupt,
  };
  const target = { screen, press: () => false, noteActivity: nothing };
  const devices = new Devices(new Save(memoryStore, nothing), target);
  const notices = { add: nothing, dismiss: nothing };
  const gamepads = new Gamepads(devices, target, {
    notices,
    areSeatsFixed: () => true,
    onInput: nothing,
  });
  const inputs = [0, 1].map(() => emptyInput(game.controls.actions.map(({ action }) => action)));
  function read() {
    gamepads.poll(1);
    devices.input.deliver(inputs, Infinity);
    return inputs;
  }
  read();
  return { devices, read, interrupt };
}

test('pads and their motors may be missing, or throw', async () => {
  for (const navigator of [{}, { getGamepads: denied }]) {
    vi.stubGlobal('navigator', navigator);
    expect(connectedPads()).toEqual([]);
  }
  const motors = [undefined, {}, { playEffect: denied }, { playEffect: async () => denied() }];
  for (const vibrationActuator of motors)
    await expect(rumble({ vibrationActuator }, 1)).resolves.toBeUndefined();
});

test('an unknown pad moves by its first two axes, and any of its axes can be bound', () => {
  // A trigger rests at one end, and a hat switch beyond the other.
  const pad = padAt(0, '', [0, 0, -1, 1.29]);
  const { devices, read } = play(pinball, pinball.modes[1], [pad]);
  pad.axes = [-1, 0, -1, 1.29];
  expect(read()[0].stick.x).toBe(-1);

  const slot = SLOTS.find(({ id }) => id === 'pinball.left');
  for (const [axes, code, label] of [
    [[0, 1, -1, 1.29], 'PadAxis1Plus', 'Axis 1+'],
    [[0, 0, 1, 1.29], 'PadAxis2Plus', 'Axis 2+'],
  ]) {
    const rest = () => Object.assign(pad, { axes: [0, 0, -1, 1.29] }) && read()[0].held.left;
    rest();
    devices.remapping = new Remapping(devices.bindings, devices.keyLabel);
    devices.remapping.begin({ slot, device: 'pad', replaced: null });
    read();
    pad.axes = axes;
    read();
    expect([devices.bindings.of(slot).pad.at(-1), devices.keyLabel(code)]).toEqual([code, label]);
    expect(rest()).toBe(false);
    pad.axes = axes;
    expect(read()[0].held.left).toBe(true);
  }
});

test('a seat goes to a pad that is used, and a device that is not takes no part', () => {
  const pads = [padAt(0, '', [-1, -1, -1]), padAt(1), padAt(2)];
  const { devices, read, interrupt } = play(chomp, chomp.modes.at(-1), pads);
  expect([read()[0].stick.x, devices.current.value]).toEqual([0, 'keys']);
  pads[2].axes = [1, 0];
  read();
  pads[1].axes = [-1, 0];
  expect(read().map(({ stick }) => stick.x)).toEqual([1, -1]);
  pads.shift();
  read();
  expect(interrupt).not.toHaveBeenCalled();
});
