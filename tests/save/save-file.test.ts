import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { turned, typedLetters, withLetters } from '../../src/save/initials';
import { Save } from '../../src/save/save';
import { readSave, saveFile } from '../../src/save/file';
import { memoryStore } from './memory-store';

const fixture = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const RELEASED = fixture('save-released-1.json');
const entry = { score: 1, seconds: 1, outcome: 'won', date: '2026-01-01T00:00:00.000Z' };
const withEntries = (entries) =>
  JSON.stringify({ version: 1, scores: { spinner: { classic: entries } } });
const withEntry = (changes) => withEntries([entry, { ...entry, ...changes }]);

test('an import replaces everything, and an export gives the same back', () => {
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

test('keys that name a prototype are left out', () => {
  const keys = '"__proto__":{"pinball":{"games":9}},"constructor":{"prototype":1}';
  const save = readSave(`{"version":1,"scores":{${keys}},"tallies":{${keys}},${keys}}`);
  expect(save).toStrictEqual({ version: 1, settings: { muted: false }, scores: {}, tallies: {} });
  expect(save.tallies.pinball).toBeUndefined();
});

test('initials take letters and digits of any script, three at most, and the wheel goes round', () => {
  expect(withLetters('', 0, typedLetters('<zoe\u0308y>'))).toBe('ZOË');
  expect(withLetters('A', 2, typedLetters('ж7'))).toBe('A Ж');
  expect(withLetters('ABC', 2, [' '])).toBe('AB');
  expect([turned(' ', -1), turned('9', 1), turned('Ж', 1)]).toEqual(['9', ' ', 'A']);
});
