import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { invaders } from '../../src/games/invaders';
import { pinball } from '../../src/games/pinball';
import { linkTo, readRunOptions, splitLink } from '../../src/session/links';
import { freeName } from '../../src/save/preset-names';
import { presetText, readPreset, readPresetFile } from '../../src/save/presets';
import { Save } from '../../src/save/save';
import { defaultTuning } from '../../src/sim/knobs';
import { readGraphics } from '../../src/render/graphics-settings';
import { memoryStore } from './memory-store';

const { knobs } = await pinball.loadRules();
const read = (text) => readPreset(text, 'pinball', knobs, 'unnamed');
const sample = readFileSync(new URL('preset-version-1.json', import.meta.url), 'utf8');
const edited = (changes) => JSON.stringify({ ...JSON.parse(sample), ...changes });

test('a version 1 file opens whole, and is what an export writes', () => {
  const { name, tuning } = JSON.parse(sample);
  // Knobs that came later are at their defaults.
  expect(read(sample)).toEqual({ name, tuning: { ...defaultTuning(knobs), ...tuning } });
  expect(presetText('pinball', { name, tuning })).toBe(sample);
});

test('a file needs only its game and the knobs that it changes', () => {
  expect(read('{"game": "pinball", "tuning": {"gravity": 2}}')).toEqual({
    name: 'unnamed',
    tuning: { ...defaultTuning(knobs), gravity: 2 },
  });
});

test.each([
  [edited({ game: 'spinner' }), /for the game "spinner", and this is "pinball"/],
  [edited({ game: undefined }), /names no "game"/],
  [edited({ version: 2 }), /version 2, from a newer arcade/],
  [edited({ version: '1' }), /version must be a whole number/],
  [edited({ tuning: undefined }), /no "tuning"/],
  [edited({ tuning: [1] }), /"tuning" must be an object/],
  [edited({ tuning: { wind: 1 } }), /Unknown knob "wind". Choose from: gravity/],
  [
    edited({ tuning: { gravity: 1e9 } }),
    /gravity must be a number from 0.1 to 9.81, not 1000000000/,
  ],
  [edited({ tuning: { gravity: NaN, scatter: '4' } }), /gravity .* not null.* scatter .* not "4"/],
  [sample.replace('0.45', '1e999'), /gravity .* not Infinity/],
  [sample.replace('"gravity"', '"__proto__"'), /Unknown knob "__proto__"/],
  [edited({ name: 7 }), /name must be text, not 7/],
  [edited({ name: 'x'.repeat(41) }), /40 characters, not 41/],
  [edited({ game: 'x'.repeat(9000) }), /^.{0,150}$/],
  [sample.slice(0, 60), /not valid JSON/],
  [edited({ name: '🌙'.repeat(41) }), /40 characters, not 41/],
  [edited({ name: `a${'\u0301'.repeat(5000)}` }), /40 characters, and this is far longer/],
  [sample.replace('"name"', '"Name"'), '"Name" must be spelt "name".'],
  ['{"version":1,"scores":{}}', /It is a save, not a preset/],
  ['[]', /must be an object/],
  [' \r\n', /empty/],
])('bad file %#: the message names the cause', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('line breaks and odd spaces in a name become plain spaces', () => {
  expect(read(edited({ name: 'A\u00A0b\nc\td\0' })).name).toBe('A b c d');
});

test('a file over 1 MB is refused without being read', async () => {
  await expect(readPresetFile({ size: 1_000_001 }, 'pinball', knobs)).rejects.toThrow(/1 MB/);
});

test('an import never takes the name of a different preset', () => {
  const preset = (name, gravity) => ({ name, tuning: { gravity } });
  const saved = [preset('A', 1), preset('A (2)', 2)];
  expect([1, 2, 3].map((gravity) => freeName(preset('A', gravity), saved))).toEqual([
    'A',
    'A (2)',
    'A (3)',
  ]);
});

test.each(['🌙', '👨‍👩‍👧‍👦', '🇮🇸', 'e\u0301'])(
  '%s is one character of a name, and is never split',
  async (one) => {
    const name = one.repeat(40);
    expect(read(edited({ name })).name).toBe(name);
    const file = new File([edited({ name: undefined })], `a${name}.json`);
    expect((await readPresetFile(file, 'pinball', knobs)).name).toBe(`a${one.repeat(39)}`);
    const taken = [{ name, tuning: { gravity: 1 } }];
    expect(freeName({ name, tuning: { gravity: 2 } }, taken)).toBe(`${one.repeat(36)} (2)`);
  },
);

test('presets and the look outlast the page, and two tabs keep each other’s', () => {
  const store = memoryStore();
  const open = () => new Save(() => store, expect.unreachable);
  const [first, second] = [open(), open()];
  first.setPreset('pinball', { name: '__proto__', tuning: { gravity: 1 } });
  second.setPreset('pinball', { name: 'Gone', tuning: { gravity: 2 } });
  first.setPreset('pinball', { name: '__proto__', tuning: { gravity: 3 } });
  second.setGraphics('bloom', 99);
  second.setGraphics('quality', 'ultra');
  expect(open().presets('pinball')).toHaveLength(2);
  first.deletePreset('pinball', 'Gone');
  expect(open().presets('pinball')).toEqual([{ name: '__proto__', tuning: { gravity: 3 } }]);
  expect(readGraphics(open().graphics)).toEqual({
    bloom: 3,
    exposure: 1,
    shake: 1,
    quality: 'auto',
    motion: 'system',
  });
});

test('a shared link reads back as the choice that made it', async () => {
  const rules = await invaders.loadRules();
  const tuning = { ...defaultTuning(rules.knobs), gravity: 1e-7, fireRate: 0.1 + 0.7 };
  const choice = {
    mode: 'ace',
    stage: null,
    seed: 0,
    tuning,
    beat: { score: 0, against: 11, seconds: 80.125 },
    loadout: ['fast-ship', 'twin'],
  };
  const { page, query } = splitLink(linkTo(invaders, rules.knobs, choice));
  expect([page, readRunOptions(query, invaders, rules.knobs)]).toEqual([
    'invaders',
    { options: choice, problems: [] },
  ]);
});
