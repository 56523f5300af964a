import { expect, test } from 'vitest';
import { checkGame } from '../../src/games/catalogue';
import { modeOf } from '../../src/games/contract/game';
import { Bindings } from '../../src/input/bindings';
import { Remapping } from '../../src/input/remapping';
import { ownCommands, SLOTS } from '../../src/input/slots';
import { standardLabel } from '../../src/input/key-labels';
import { isPadButton } from '../../src/input/pads';
import { readPreferences } from '../../src/save/preferences';
import { Save } from '../../src/save/save';
import { memoryStore } from '../save/memory-store';

const nothing = () => {};
const slot = (id) => SLOTS.find((each) => each.id === id);
const bindingsIn = (store = memoryStore()) => new Bindings(new Save(() => store, nothing));
const rivals = (id, code) =>
  bindingsIn()
    .conflicts(slot(id), code)
    .map((each) => each.id);

/** The commands and actions that a key or a button has in a mode. */
function jobsOf(bindings, id, modeId, code) {
  const game = checkGame(id);
  const mode = modeOf(game, modeId);
  const held = bindings
    .actions(game, mode)
    .filter(({ keys, pad }) => [...keys, ...pad].includes(code));
  return [...bindings.commands(code, { game, mode }), ...held.map(({ action }) => action)];
}

test('the defaults have unique ids, real buttons and no conflict, and a pad can do every action', () => {
  expect(new Set(SLOTS.map(({ id }) => id)).size).toBe(SLOTS.length);
  for (const { id, keys, pad, player } of SLOTS) {
    expect([...keys, ...pad].flatMap((code) => rivals(id, code))).toEqual([]);
    expect(pad.every(isPadButton)).toBe(true);
    if (player !== undefined) expect(pad).not.toEqual([]);
  }
});

test('controls conflict only where they act together', () => {
  expect(rivals('pinball.left', 'KeyD')).toEqual(['pinball.right']);
  expect(rivals('pinball.left', 'KeyW')).toEqual([]);
  expect(rivals('pinball.left', 'KeyT')).toEqual(['arcade.tune']);
  expect(rivals('arcade.mute', 'KeyX')).toEqual([
    'pinball.nudgeRight',
    'dodgeball.sprint',
    'chomp.dash',
  ]);
  expect(rivals('chomp.versus.0.up', 'KeyE')).toEqual(['chomp.versus.1.burst']);
  expect(rivals('chomp.versus.0.up', 'PadA')).toEqual([]);
});

test('a binding lasts, takes its key from a rival, and is undone by a reset', () => {
  const store = memoryStore();
  bindingsIn(store).bind(slot('pinball.left'), 'KeyD', 'KeyA');
  const later = bindingsIn(store);
  const keys = () => ['left', 'right'].map((id) => later.of(slot(`pinball.${id}`)).keys);
  expect(keys()).toEqual([['ArrowLeft', 'KeyD'], ['ArrowRight']]);
  later.reset();
  expect(keys()).toEqual([
    ['ArrowLeft', 'KeyA'],
    ['ArrowRight', 'KeyD'],
  ]);
});

test('the keys that work the menus cannot be taken, even by an edited save', () => {
  const save = new Save(memoryStore, nothing);
  const bindings = new Bindings(save);
  const remapping = new Remapping(bindings, standardLabel);
  remapping.begin({ slot: slot('arcade.mute'), device: 'keys', replaced: 'KeyM' });
  expect(['Enter', 'Tab', 'PadA'].map((code) => remapping.hear(code))).toEqual([
    false,
    false,
    false,
  ]);
  expect([remapping.hear('Escape'), remapping.request.value]).toEqual([true, null]);
  save.setBindings({ 'arcade.mute.keys': ['Escape', 'PadA', 'KeyN'] });
  expect(bindings.of(slot('arcade.mute')).keys).toEqual(['KeyN']);
});

test('a pad can always pause', () => {
  const bindings = bindingsIn();
  const remapping = new Remapping(bindings, standardLabel);
  const pause = slot('arcade.pause');
  const give = (id, code) => {
    remapping.begin({ slot: slot(id), device: 'pad', replaced: null });
    remapping.hear(code);
    remapping.confirm();
    return bindings.of(pause).pad;
  };
  remapping.begin({ slot: pause, device: 'pad', replaced: 'PadStart' });
  expect(remapping.canRemove).toBe(false);
  expect(give('invaders.fire', 'PadStart')).toEqual(['PadB']);
  expect(remapping.message.value).toBe('Start is now “Fire”. “Pause” in every game now has B.');
  expect(bindings.commands('PadStart')).toEqual([]);
  expect(give('pinball.left', 'PadB')).toEqual(['PadLS']);
  give('pinball.right', 'PadLS');
  expect(give('spinner.swap', 'PadRS')).toEqual(['PadStart']);
});

test('resetting every control asks first', () => {
  const bindings = bindingsIn();
  const remapping = new Remapping(bindings, standardLabel);
  bindings.bind(slot('arcade.mute'), 'KeyN', 'KeyM');
  remapping.askToReset();
  expect([remapping.hear('KeyK'), remapping.isOpen]).toEqual([false, true]);
  expect([remapping.hear('PadB'), remapping.isOpen]).toEqual([true, false]);
  expect(bindings.of(slot('arcade.mute')).keys).toEqual(['KeyN']);
});

test('preferences that make no sense have their defaults', () => {
  expect(readPreferences({ speed: 0.1, music: 0.3, effects: 'loud', rumble: false })).toEqual({
    speed: 1,
    music: 0.3,
    effects: 1,
    rumble: false,
    fullscreen: false,
  });
});

test('a key that a player chose before it had a command stays theirs alone', () => {
  const store = memoryStore();
  const stored = new Save(() => store, nothing);
  stored.setBindings({ 'pinball.left.keys': ['KeyG'] });
  expect(new Bindings(stored).commands('KeyG')).toEqual([]);
  expect(bindingsIn().commands('KeyG')).toEqual(['grab']);
});

test('a default gives way where the player has given its key to something else in the same place', () => {
  const store = memoryStore();
  const save = new Save(() => store, nothing);
  // As a release without nudges would have stored it.
  save.setBindings({ 'pinball.left.keys': ['KeyX'], 'chomp.versus.0.up.pad': ['PadA'] });
  const bindings = new Bindings(save);
  const has = (id, code) => bindings.has(slot(id), code);
  expect([has('pinball.nudgeRight', 'KeyX'), has('dodgeball.sprint', 'KeyX')]).toEqual([
    false,
    true,
  ]);
  expect(has('chomp.versus.1.burst', 'PadA')).toBe(true);
  bindings.bind(slot('pinball.nudgeRight'), 'KeyX', null);
  expect([has('pinball.nudgeRight', 'KeyX'), has('pinball.left', 'KeyX')]).toEqual([true, false]);
});

test('Restart has a free pad button only in a game with a mode that restarts at once', () => {
  const withPad = (pad, hasShortAttempts) => ({
    id: 'game',
    modes: [{ id: 'mode', hasShortAttempts }],
    controls: { actions: [{ pad, keys: [] }], commandKeys: { restart: ['KeyR'] } },
  });
  const games = [withPad([], false), withPad([], true), withPad(['PadRB'], true)];
  expect(games.map((game) => ownCommands(game).restart.pad)).toEqual([[], ['PadRB'], ['PadLB']]);
});

test.each([
  ['chomp', 'rush', 'Space', ['dash']],
  ['chomp', 'level-2', 'Space', ['pause']],
  ['chomp', 'versus', 'Space', ['pause']],
  ['chomp', 'rush', 'KeyR', ['restart']],
  ['chomp', 'level-2', 'KeyR', []],
  ['chomp', 'level-2', 'PadRB', []],
  ['dodgeball', 'tournament', 'PadRB', ['restart']],
  ['dodgeball', 'tournament', 'PadB', ['catch']],
  ['dodgeball', 'junior', 'KeyR', []],
  ['dodgeball', 'junior', 'KeyC', []],
  ['dodgeball', 'versus', 'KeyR', []],
  ['invaders', 'cadet', 'KeyR', ['restart']],
])('in %s, %s, %s does %j', (game, mode, code, jobs) => {
  expect(jobsOf(bindingsIn(), game, mode, code)).toEqual(jobs);
});

test('a mode’s own control clashes and is remapped in that mode alone', () => {
  expect(rivals('chomp.dash', 'KeyR')).toEqual(['chomp.restart']);
  expect(rivals('chomp.pause', 'KeyX')).toEqual([]);
  expect(rivals('chomp.up', 'Space')).toEqual(['chomp.dash', 'chomp.pause']);
  const bindings = bindingsIn();
  bindings.bind(slot('chomp.pause'), 'KeyX', 'Space');
  const jobs = (mode) => jobsOf(bindings, 'chomp', mode, 'KeyX');
  expect([jobs('level-1'), jobs('rush')]).toEqual([['pause'], ['dash']]);
});

test('Pause’s spare button is not also an action’s default', () => {
  const bindings = bindingsIn();
  bindings.bind(slot('invaders.fire'), 'PadStart', null);
  const jobs = (code) => jobsOf(bindings, 'dodgeball', 'tournament', code);
  expect([jobs('PadB'), jobs('PadLT')]).toEqual([['pause'], ['catch']]);
});
