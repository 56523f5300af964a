import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSave, saveFile } from '../../src/save/file';
import { describeLosses, describeMerge } from '../../src/save/summary';
import { openSave } from './open-save';

const sample = (name) => readSave(readFileSync(new URL(name, import.meta.url), 'utf8'));
const exported = (save) => readSave(saveFile(save.storage).text);
const entry = (score, more = {}) => ({
  score,
  seconds: 1,
  outcome: 'lost',
  date: '2026-01-01',
  ...more,
});
const preset = (name, gravity) => ({ name, tuning: { gravity } });

function saveWith(fields) {
  const { save } = openSave();
  save.storage.replace(readSave(JSON.stringify({ version: 1, scores: {}, ...fields })), false);
  return save;
}

const OWN = {
  settings: { muted: false, look: { bloom: 2 }, bindings: { 'pinball.left.keys': ['KeyQ'] } },
  scores: { pinball: { 'one-ball': [entry(900), entry(500), entry(400, { initials: 'ME' })] } },
  longest: { dodgeball: { junior: 70, senior: 5 } },
  tallies: { pinball: { games: 9, wins: 1 } },
  loadouts: { invaders: ['twin'] },
  presets: { pinball: [preset('A', 1), preset('Both', 3)] },
};
const FILE = {
  settings: {
    muted: true,
    look: { bloom: 1, shake: 0 },
    bindings: { 'pinball.right.keys': ['KeyQ'] },
    theme: 'dawn',
  },
  scores: {
    pinball: {
      'one-ball': [entry(700), entry(500, { initials: 'YOU' }), entry(400, { initials: 'YOU' })],
    },
  },
  longest: { dodgeball: { junior: 30, senior: 8 } },
  tallies: { pinball: { games: 4, wins: 3 }, chomp: { games: 1 } },
  loadouts: { invaders: [] },
  presets: { pinball: [preset('A', 2), preset('Both', 3), preset('New', 4)] },
  badges: ['first'],
};

test('a merge keeps the best of both, every preset, and the choices made here', () => {
  const save = saveWith(OWN);
  save.storage.merge(exported(saveWith(FILE)));
  expect(exported(save)).toEqual({
    version: 1,
    settings: { ...OWN.settings, look: { bloom: 2, shake: 0 }, theme: 'dawn' },
    scores: {
      pinball: {
        'one-ball': [
          entry(900),
          entry(700),
          entry(500, { initials: 'YOU' }),
          entry(400, { initials: 'ME' }),
        ],
      },
    },
    longest: { dodgeball: { junior: 70, senior: 8 } },
    tallies: { pinball: { games: 9, wins: 3 }, chomp: { games: 1 } },
    loadouts: OWN.loadouts,
    presets: { pinball: [...OWN.presets.pinball, preset('A (2)', 2), preset('New', 4)] },
    badges: ['first'],
  });
});

test('before an import, the player is told what merging adds and what replacing would lose', () => {
  const [own, file] = [OWN, FILE].map((fields) => exported(saveWith(fields)));
  const titles = (...ids) => ids.join(' ').trim();
  expect(describeMerge(own, file)).toContain('adds 1 high score and 2 presets');
  expect(describeLosses(own, file, titles)).toEqual([
    'Your better records: 900 in pinball one-ball (the file has 700)',
    'Your longer times: 1:10 in dodgeball junior',
    'Your presets: “A”',
    'Your higher tallies: pinball',
    '1 high score that the file lacks',
    'Your settings',
  ]);
  expect(describeMerge(own, own)).toContain('changes nothing');
  expect(describeLosses(own, own, titles)).toEqual([]);
});

test.each(['save-released-1.json', 'export-0.1.0.json'])(
  '%s merges whole into a new browser',
  (name) => {
    const { save } = openSave();
    save.storage.merge(sample(name));
    expect(exported(save)).toEqual(sample(name));
  },
);

test('with any two saves, importing again changes nothing, in either direction, and no preset is lost', () => {
  const run = fc.record({
    score: fc.nat(8),
    initials: fc.constantFrom(undefined, 'A', 'B'),
    loadout: fc.subarray(['twin']),
  });
  const name = fc.constantFrom('A', 'A (2)', 'B', '🌙'.repeat(40));
  const play = fc.record({
    runs: fc.array(run, { maxLength: 30, size: 'max' }),
    presets: fc.array(fc.tuple(name, fc.nat(2))),
    isMuted: fc.boolean(),
  });
  const played = ({ runs, presets, isMuted }) => {
    const { save } = openSave();
    for (const { score, ...more } of runs) save.record('invaders', 'ace', entry(score, more));
    for (const each of presets) save.setPreset('pinball', preset(...each));
    save.addTallies('invaders', { games: runs.length }, 0);
    save.setMuted(isMuted);
    return save;
  };
  const gravities = (...saves) =>
    new Set(saves.flatMap((save) => save.presets('pinball').map(({ tuning }) => tuning.gravity)));
  const property = fc.property(play, play, (...plays) => {
    const [first, second] = plays.map(played);
    const [before, file, tunings] = [exported(first), exported(second), gravities(first, second)];
    first.storage.merge(before);
    expect(exported(first)).toEqual(before);
    first.storage.merge(file);
    const once = exported(first);
    expect(gravities(first)).toEqual(tunings);
    for (const again of [file, before, once]) first.storage.merge(again);
    expect(exported(first)).toEqual(once);
    second.storage.merge(once);
    first.storage.merge(exported(second));
    expect(first.presets('pinball')).toEqual(once.presets?.pinball ?? []);
  });
  fc.assert(property, { numRuns: 40, seed: 1 });
});

test('stages and medals open whole, and a merge keeps the better medal of each', () => {
  const file = sample('save-stages-1.json');
  expect(file).toEqual(
    JSON.parse(readFileSync(new URL('save-stages-1.json', import.meta.url), 'utf8')),
  );
  const save = saveWith({ medals: { pinball: { 'one-ball': 1, 'three-ball/boardwalk': 3 } } });
  expect(describeLosses(save.storage.data, file, (game, list) => `${game} ${list}`)).toContain(
    'Your better medals: Gold in pinball three-ball/boardwalk',
  );
  save.storage.merge(file);
  expect(exported(save)).toEqual({
    ...file,
    medals: { pinball: { 'one-ball': 2, 'three-ball/boardwalk': 3 } },
  });
});
