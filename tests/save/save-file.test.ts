import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTextFile } from '../../src/platform/files';
import { SAVE_KEY } from '../../src/save/format';
import { turned, typedLetters, withLetters } from '../../src/save/initials';
import { Save } from '../../src/save/save';
import { readSave, saveFile } from '../../src/save/file';
import { memoryStore } from './memory-store';
import { openSave } from './open-save';

const fixture = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const RELEASED = fixture('save-released-1.json');
const entry = { score: 1, seconds: 1, outcome: 'won', date: '2026-01-01T00:00:00.000Z' };
const withEntries = (entries) =>
  JSON.stringify({ version: 1, scores: { spinner: { classic: entries } } });
const withEntry = (changes) => withEntries([entry, { ...entry, ...changes }]);

test('replacing leaves nothing of the old save, and an export gives the same back', () => {
  const store = memoryStore();
  const open = () => new Save(() => store, expect.unreachable);
  open().setPreference('music', 0.5);
  open().record('spinner', 'classic', entry);
  open().storage.replace(readSave(RELEASED), false);
  expect(JSON.parse(saveFile(open().storage).text)).toEqual(JSON.parse(RELEASED));
});

test.each([
  [withEntry({ score: '9' }), 'scores.spinner.classic[1].score must be a number, not "9".'],
  [withEntry({ seconds: undefined }), 'scores.spinner.classic[1].seconds is missing.'],
  [withEntry({ initials: '<img src=x>' }), '[1].initials must be three characters at most'],
  ...['', '1', 'yesterday', '2026-02-30T00:00:00Z', '2026-01-01T25:00:00Z'].map((date) => [
    withEntry({ date }),
    '[1].date must be a date',
  ]),
  [
    withEntries(Array(9).fill(null)),
    /^scores.spinner.classic\[0\] must be an object.* And 5 more.$/,
  ],
  [withEntry({}).replace('"score":1', '"score":1e999'), 'not Infinity'],
  ['{"version":1,"scores":[]}', 'scores must be an object, not []'],
  ['{"version":"1","scores":{}}', 'version must be the number 1, not "1"'],
  ['{"scores":{}}', 'version is missing'],
  ['{"version":1}', 'not a save'],
  ['{"version":2}', 'version 2, from a newer arcade'],
  [fixture('preset-version-1.json'), 'It is a preset, not a save'],
  [RELEASED.slice(0, 900), 'not valid JSON'],
  ['[]', 'must be an object'],
])('bad file %#: the message names the cause', (text, message) => {
  expect(() => readSave(text)).toThrow(message);
});

test('a list that is unsorted and too long becomes its top ten', () => {
  const scores = [3, 12, 1, 7, 9, 11, 2, 5, 10, 4, 8, 6];
  const { classic } = readSave(withEntries(scores.map((score) => ({ ...entry, score })))).scores
    .spinner;
  expect(classic.map(({ score }) => score)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
});

test.each(['__proto__', 'constructor', 'prototype', 'toString'])(
  'the name %s is refused in a file and mended in a stored save, as a key or as a value',
  (name) => {
    const kept = '"bindings":{"pinball.right.keys":["KeyE"]';
    for (const [settings, rest, place] of [
      [`${kept},"pinball.left.keys":["${name}"]}`, '', 'settings.bindings.pinball.left.keys[0]'],
      [`${kept},"${name}":["KeyA"]}`, '', `settings.bindings.${name}`],
      [`${kept}},"${name}":{}`, '', `settings.${name}`],
      [`${kept}},"cameras":{"pinball":"${name}"}`, '', 'settings.cameras.pinball'],
      [`${kept}},"modes":{"pinball":"${name}"}`, '', 'settings.modes.pinball'],
      [`${kept}},"look":{"quality":"${name}"}`, '', 'settings.look.quality'],
      [`${kept}}`, `,"loadouts":{"invaders":["${name}"]}`, 'loadouts.invaders[0]'],
      [`${kept}}`, `,"tallies":{"${name}":{"games":9},"chomp":7}`, `tallies.${name}`],
    ]) {
      const text = `{"version":1,"scores":{},"settings":{${settings}}${rest}}`;
      const cause = `${place} must be a name that JavaScript does not reserve, not "${name}".`;
      expect(() => readSave(text)).toThrow(cause);
      const { save, told, store } = openSave(memoryStore({ [SAVE_KEY]: text }));
      expect(told).toEqual([expect.stringContaining(cause)]);
      expect(save.bindings).toEqual({ 'pinball.right.keys': ['KeyE'] });
      expect(store.getItem(SAVE_KEY)).not.toContain(name);
    }
  },
);

test.each([
  ['scores', 'score'],
  ['scores', 'scroes'],
  ['presets', 'Presets'],
  ['tallies', 'talies'],
  ['settings', 'settings '],
  ['look', 'looks'],
  ['loadout', 'load_out'],
  ['tuning', 'Tuning'],
])('"%s" spelt "%s" is refused in a file, and put right in a stored save', (right, wrong) => {
  const text = RELEASED.replaceAll(`"${right}":`, `"${wrong}":`);
  const cause = `${wrong}" must be spelt "${right}".`;
  expect(() => readSave(text)).toThrow(cause);
  const { save, told, store } = openSave(memoryStore({ [SAVE_KEY]: text }));
  expect(told).toEqual([expect.stringContaining(cause)]);
  expect(save.storage.setAside).toMatchObject([{ text }]);
  expect(JSON.parse(store.getItem(SAVE_KEY))).toEqual(JSON.parse(RELEASED));
});

test('a field that a later release adds raises no alarm, even beside one with a like name', () => {
  const later = { ...JSON.parse(RELEASED), stages: {}, stageScores: {}, preset: 'A' };
  later.scores.pinball['one-ball'][0].stage = 'moon';
  expect(readSave(JSON.stringify(later))).toEqual(later);
});

test('whatever the names of its presets, an export imports', async () => {
  const { save } = openSave();
  for (const name of [
    'Caf\uFFFD',
    'half \uD83C',
    '\uDF19',
    '\0\uFEFF\u2028',
    'constructor',
    '__proto__',
  ])
    save.setPreset('pinball', { name, tuning: { gravity: 1 } });
  const text = await readTextFile(new File([saveFile(save.storage).text], 'a.json'), 'save');
  expect(readSave(text).presets.pinball).toEqual(save.presets('pinball'));
});

const readBytes = async (bytes) => readSave(await readTextFile(new File([bytes], 'a'), 'save'));

test.each([
  Buffer.from(`\uFEFF${RELEASED}`),
  Buffer.from(`\uFEFF${RELEASED}`, 'utf16le'),
  Buffer.from(`\uFEFF${RELEASED}`, 'utf16le').swap16(),
])('Unicode encoding %# reads as the clean file does', async (bytes) => {
  expect(await readBytes(bytes)).toEqual(JSON.parse(RELEASED));
});

test.each([
  [Buffer.from(RELEASED.replace('’', "'"), 'latin1'), 'not UTF-8'],
  [Buffer.from(RELEASED.replace('Zoë’s', 'My'), 'utf16le'), 'not UTF-8'],
  [Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), 'not a save file'],
  [Buffer.from('\xff\xd8\xff\xe0\0\x10JFIF', 'latin1'), 'not a save file'],
  [Buffer.from('PK\x03\x04'), 'not a save file'],
  [Buffer.alloc(2_000_000, 0x89), 'not a save file'],
])('bad bytes %#: the message names the cause', async (bytes, message) => {
  await expect(readBytes(bytes)).rejects.toThrow(message);
});

test('initials take letters and digits of any script, three at most, and the wheel goes round', () => {
  expect(withLetters('', 0, typedLetters('<zoe\u0308y>'))).toBe('ZOË');
  expect(withLetters('A', 2, typedLetters('ж7'))).toBe('A Ж');
  expect(withLetters('ABC', 2, [' '])).toBe('AB');
  expect([turned(' ', -1), turned('9', 1), turned('Ж', 1)]).toEqual(['9', ' ', 'A']);
});
