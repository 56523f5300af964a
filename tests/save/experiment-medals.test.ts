import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSave, saveFile } from '../../src/save/file';
import { SAVE_KEY } from '../../src/save/format';
import { EXPERIMENTS } from '../../src/save/medals';
import { describeLosses, describeMerge, describeSave } from '../../src/save/summary';
import { memoryStore } from './memory-store';
import { openSave } from './open-save';

const SAMPLE = readFileSync(new URL('save-experiments-1.json', import.meta.url), 'utf8');
const KEPT = JSON.parse(SAMPLE).medals.experiments;
const exported = (save) => readSave(saveFile(save.storage).text);

function openStored(text) {
  const store = memoryStore();
  store.setItem(SAVE_KEY, text);
  return openSave(store);
}

test('the sample opens whole, and two tabs add to it without lowering a medal', () => {
  const { save, store, told } = openStored(SAMPLE);
  expect(exported(save)).toEqual(JSON.parse(SAMPLE));
  const other = openSave(store).save;
  save.recordMedal(EXPERIMENTS, 'bank-shot', 3);
  other.recordMedal(EXPERIMENTS, 'bank-shot', 2);
  other.recordMedal(EXPERIMENTS, 'new', 1);
  expect(exported(openSave(store).save).medals.experiments).toEqual({
    ...KEPT,
    'bank-shot': 3,
    new: 1,
  });
  expect(told).toEqual([]);
});

test('a merge keeps the greater of each, and the questions say what is at stake', () => {
  const { save } = openSave();
  const file = readSave(SAMPLE);
  expect(describeSave(save.storage.data)).toBe('0 high scores, 0 games played and 0 presets');
  save.recordMedal(EXPERIMENTS, 'first-bounce', 1);
  save.recordMedal(EXPERIMENTS, 'bank-shot', 2);
  const own = save.storage.data;
  expect(describeSave(file)).toContain('3 experiment medals');
  expect(describeMerge(own, file)).toContain('0 high scores, 2 experiment medals and 0 presets');
  expect(describeLosses(own, file, (_, id) => id)).toEqual([
    'Your better medals: Silver in bank-shot',
  ]);
  save.storage.merge(file);
  expect(exported(save).medals.experiments).toEqual({ ...KEPT, 'bank-shot': 2 });
});

test('a repair drops only the damaged medal, and an erase drops them all', () => {
  const { save, told } = openStored(SAMPLE.replace('"bank-shot": 1', '"bank-shot": "gold"'));
  expect(told).toHaveLength(1);
  expect(exported(save).medals.experiments).toEqual({
    'first-bounce': 3,
    'from-a-later-release': 2,
  });
  save.storage.erase(false);
  expect(save.medal(EXPERIMENTS, 'first-bounce')).toBe(0);
});
