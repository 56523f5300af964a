import { expect, test } from 'vitest';
import { pinball } from '../../src/games/pinball';
import { PresetStore } from '../../src/lab/preset-store';
import { defaultTuning } from '../../src/sim/knobs';
import { fillable } from './memory-store';
import { openSave } from './open-save';

const rules = await pinball.loadRules();

function openLab() {
  const { save, store } = openSave(fillable());
  const options = { tuning: defaultTuning(rules.knobs) };
  const session = {
    loaded: { game: pinball, rules },
    run: { labKit: { presets: [] } },
    options,
    next: {},
  };
  const presets = new PresetStore(session, save, (tuning) => (options.tuning = tuning));
  return {
    store,
    presets,
    saveAs(name, gravity) {
      presets.name.value = name;
      options.tuning.gravity = gravity;
      return presets.save();
    },
    kept: () => save.presets('pinball').map(({ name, tuning }) => [name, tuning.gravity]),
  };
}

const file = new File(['{"game":"pinball","tuning":{"gravity":4}}'], 'B.json');

test('a second press of Save, Replace, Delete or Import loses nothing that Undo would bring back', async () => {
  const { presets, saveAs, kept } = openLab();
  expect([saveAs('A', 1), saveAs('A', 1)]).toEqual(['Saved “A”.', 'Saved “A”.']);
  expect(presets.undoable.value).toBeNull();
  expect([saveAs('A', 2), saveAs('A', 2)]).toEqual(['Replaced “A”.', 'Replaced “A”.']);
  presets.undo();
  expect(kept()).toEqual([['A', 1]]);
  presets.delete();
  expect(() => presets.delete()).toThrow('Choose one');
  await Promise.all([presets.import(file), presets.import(file)]);
  presets.undo();
  expect(kept()).toEqual([
    ['B', 4],
    ['A', 1],
  ]);
});

test('Undo does not write over a new preset that has taken the name', () => {
  const { presets, saveAs } = openLab();
  saveAs('A', 1);
  presets.delete();
  saveAs('A', 2);
  expect(() => presets.undo()).toThrow('nothing to undo');
});

test('with the storage full nothing is said to be done, and the next save stores it all', async () => {
  const { presets, saveAs, store } = openLab();
  store.isFull = true;
  for (const report of [
    saveAs('A', 1),
    presets.delete(),
    presets.undo(),
    await presets.import(file),
  ])
    expect(report).toContain('could not be stored yet');
  store.isFull = false;
  expect(saveAs('C', 2)).toBe('Saved “C”.');
  expect(
    openSave(store)
      .save.presets('pinball')
      .map(({ name }) => name),
  ).toEqual(['A', 'B', 'C']);
});
