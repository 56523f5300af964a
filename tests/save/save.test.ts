import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/games/catalogue';
import { pinball } from '../../src/games/pinball';
import { readTextFile } from '../../src/platform/files';
import { readSave, saveFile } from '../../src/save/file';
import { readPresetFile } from '../../src/save/presets';
import { Save } from '../../src/save/save';
import { SAVE_KEY } from '../../src/save/format';
import { DAMAGED_SAVE_KEY } from '../../src/save/storage';
import { emptySave } from '../../src/save/format';
import { fillable, memoryStore } from './memory-store';
import { openSave as open } from './open-save';

const RELEASED = readFileSync(new URL('save-released-1.json', import.meta.url), 'utf8');
const stored = (store) => ({ ...JSON.parse(store.getItem(SAVE_KEY)), applied: undefined });
const entry = (score) => ({
  score,
  seconds: 10,
  outcome: 'lost',
  date: '2026-01-01T00:00:00.000Z',
});
const scoresIn = (save) => save.scores('pinball', 'one-ball').map(({ score }) => score);

test('a version 1 save opens whole', () => {
  const text = readFileSync(new URL('save-version-1.json', import.meta.url), 'utf8');
  const store = memoryStore({ [SAVE_KEY]: text });
  const { save, told } = open(store);
  expect([save.muted, scoresIn(save), told]).toEqual([true, [1204, 310], []]);
  save.setMuted(true);
  expect(JSON.parse(store.getItem(SAVE_KEY))).toMatchObject(JSON.parse(text));
});

// The first release wrote this file while all five games were played. Never edit it.
test('a full save from the first release opens whole, and a write loses none of it', () => {
  const store = memoryStore({ [SAVE_KEY]: RELEASED });
  const { save, told } = open(store);
  const whole = JSON.parse(RELEASED);
  expect(Object.keys(whole.scores)).toHaveLength(5);
  expect(CATALOGUE.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(whole.scores)));
  for (const [game, modes] of Object.entries(whole.scores)) {
    expect(save.tallies(game)).toEqual(whole.tallies[game]);
    for (const [mode, entries] of Object.entries(modes))
      expect(save.scores(game, mode)).toEqual(entries);
  }
  expect(save.longest('dodgeball', 'senior')).toBe(whole.longest.dodgeball.senior);
  expect(save.loadout('invaders')).toEqual(['fast-ship']);
  expect(save.presets('pinball')).toMatchObject([
    { name: 'Zoë’s moon', tuning: { gravity: 0.18 } },
  ]);
  expect([save.muted, save.graphics, told]).toEqual([true, { quality: 'medium', bloom: 1.5 }, []]);
  save.setMuted(true);
  expect(stored(store)).toEqual(whole);
});

// Release 0.1.0 wrote these files with its own code, using every kind of field. Never edit them.
test('all that release 0.1.0 stored and exported opens whole', async () => {
  const sample = (name) => readFileSync(new URL(`${name}-0.1.0.json`, import.meta.url), 'utf8');
  const store = memoryStore(JSON.parse(sample('storage')));
  const { save, told } = open(store);
  save.setMuted(true);
  const whole = JSON.parse(sample('export'));
  expect([stored(store), told]).toEqual([whole, []]);
  expect(save.scores('invaders', 'cadet')).toEqual(whole.scores.invaders.cadet);
  expect(saveFile(save.storage).text).toBe(sample('export'));
  expect(readSave(await readTextFile(new File([sample('export')], 'a'), 'save'))).toEqual(whole);
  const { knobs } = await pinball.loadRules();
  const preset = await readPresetFile(new File([sample('preset')], 'a'), 'pinball', knobs);
  expect(preset).toMatchObject(whole.presets.pinball[0]);
});

test('fields that a later release adds survive a write', () => {
  const later = {
    version: 1,
    badges: ['first'],
    settings: { muted: false, theme: 'dawn' },
    scores: { darts: { '501': [{ ...entry(9), replay: [1] }] } },
  };
  const store = memoryStore({ [SAVE_KEY]: JSON.stringify(later) });
  open(store).save.setMuted(false);
  expect(stored(store)).toEqual(later);
});

test('initials go to their own entry after it has moved, and are remembered', () => {
  const store = memoryStore();
  const { save } = open(store);
  save.record('pinball', 'one-ball', entry(1));
  open(store).save.record('pinball', 'one-ball', entry(2));
  save.sign('pinball', 'one-ball', entry(1), 'ZOË');
  const next = open(store).save;
  expect(next.scores('pinball', 'one-ball')).toEqual([entry(2), { ...entry(1), initials: 'ZOË' }]);
  expect(next.initials).toBe('ZOË');
});

test('mending initials changes that entry alone, even beside its twin', () => {
  const store = memoryStore();
  const { save } = open(store);
  for (const score of [5, 5, 5, 1]) save.record('pinball', 'one-ball', entry(score));
  save.sign('pinball', 'one-ball', entry(1), 'NEW');
  save.mendInitials('pinball', 'one-ball', save.scores('pinball', 'one-ball')[1], 'OLD');
  const next = open(store).save;
  const initials = next.scores('pinball', 'one-ball').map((each) => each.initials);
  expect([initials, next.initials]).toEqual([[undefined, 'OLD', undefined, 'NEW'], 'NEW']);
});

test('the best ten without gear are kept, however many with gear beat them', () => {
  const store = memoryStore();
  const { save } = open(store);
  const record = (score, ...loadout) =>
    save.record('invaders', 'ace', { ...entry(score), loadout });
  for (let score = 1; score <= 11; score++) record(score);
  for (let score = 101; score <= 109; score++) record(score, 'spread');
  record(7.5);
  record(1, 'twin');
  save.mendInitials('invaders', 'ace', save.basicScores('invaders', 'ace')[9], 'LOW');
  const next = open(store).save;
  const scoresOf = (entries) => entries.map(({ score }) => score);
  const overall = [109, 108, 107, 106, 105, 104, 103, 102, 101, 11];
  expect(scoresOf(next.scores('invaders', 'ace'))).toEqual(overall);
  expect(scoresOf(stored(store).scores.invaders.ace)).toEqual(overall);
  const basic = next.basicScores('invaders', 'ace');
  expect(scoresOf(basic)).toEqual([11, 10, 9, 8, 7.5, 7, 6, 5, 4, 3]);
  expect(basic[9].initials).toBe('LOW');
});

test('the longest time is kept by mode, even for a run that scores too little for the list', () => {
  const store = memoryStore();
  const { save } = open(store);
  const times = [
    ['junior', 20],
    ['junior', 45.5],
    ['junior', 30],
    ['senior', 5],
  ];
  expect(times.map(([mode, seconds]) => save.recordTime('dodgeball', mode, seconds))).toEqual([
    true,
    true,
    false,
    true,
  ]);
  const reopened = open(store).save;
  expect(
    ['junior', 'senior', 'freshman'].map((mode) => reopened.longest('dodgeball', mode)),
  ).toEqual([45.5, 5, null]);
});

test('the best ten of each mode are kept, and a tie goes to the earlier run', () => {
  const store = memoryStore();
  const { save } = open(store);
  for (let score = 10; score <= 120; score += 10) save.record('pinball', 'one-ball', entry(score));
  const tie = { ...entry(120), initials: 'TIE' };
  for (const late of [tie, entry(5)]) save.record('pinball', 'one-ball', late);
  expect(save.scores('pinball', 'one-ball')[1]).toEqual(tie);
  const reopened = open(store).save;
  expect(scoresIn(reopened)).toEqual([120, 120, 110, 100, 90, 80, 70, 60, 50, 40]);
  expect(reopened.best('pinball', 'three-ball')).toBeNull();
});

test.each([
  '{"version":1,"sco',
  'null',
  '[]',
  '',
  '{"version":1,"scores":{"pinball":{"one-ball":[{"score":"9"}]}}}',
])('the damaged save %j is set aside, once, and saving goes on', (text) => {
  const store = memoryStore({ [SAVE_KEY]: text });
  const { save, told } = open(store);
  save.record('pinball', 'one-ball', entry(7));
  expect(told).toEqual([expect.stringContaining('set aside')]);
  expect(store.getItem(DAMAGED_SAVE_KEY)).toBe(text);
  const next = open(store);
  expect([scoresIn(next.save), next.told]).toEqual([[7], []]);
});

test('a damaged save keeps each valid entry, and a second is set aside beside the first', () => {
  const whole = JSON.parse(RELEASED);
  const broken = JSON.parse(RELEASED);
  const list = broken.scores.pinball['one-ball'];
  list[0].initials = '<img src=x>';
  list[1].score = -1;
  list[2].date = '2026-02-30T00:00:00.000Z';
  list[9] = null;
  broken.scores.spinner = [];
  broken.tallies.chomp.games = 'many';
  broken.settings.muted = 'yes';
  const first = JSON.stringify(broken);
  const store = memoryStore({ [SAVE_KEY]: first });
  open(store);
  whole.scores.pinball['one-ball'] = whole.scores.pinball['one-ball'].slice(0, 9).toSpliced(1, 2);
  delete whole.scores.spinner;
  delete whole.tallies.chomp.games;
  whole.settings.muted = false;
  expect(stored(store)).toEqual(whole);

  store.setItem(SAVE_KEY, 'garbage');
  const { save, told } = open(store);
  expect(told).toEqual([expect.stringContaining(`"${DAMAGED_SAVE_KEY}-2"`)]);
  expect(save.storage.setAside.map(({ text }) => text)).toEqual([first, 'garbage']);
  save.storage.erase(false);
  expect(save.storage.setAside).toEqual([]);
});

test('a bad byte in the settings loses nothing that comes after them', () => {
  const { scores, tallies, presets } = JSON.parse(RELEASED);
  const store = memoryStore({ [SAVE_KEY]: RELEASED.replace('"muted":', '"muted"#') });
  expect(open(store).told).toEqual([expect.stringContaining(DAMAGED_SAVE_KEY)]);
  expect(stored(store)).toMatchObject({ scores, tallies, presets });
});

test('a save that is cut short keeps every entry before the cut', () => {
  const entries = JSON.parse(RELEASED).scores.pinball['one-ball'];
  const ends = entries.map(({ date }) => RELEASED.indexOf('}', RELEASED.indexOf(date)) + 1);
  for (let length = 0; length < RELEASED.trim().length; length += 7) {
    const { save, told } = open(memoryStore({ [SAVE_KEY]: RELEASED.slice(0, length) }));
    const kept = entries.filter((_, index) => ends[index] <= length);
    expect(save.scores('pinball', 'one-ball')).toEqual(kept);
    expect(told).toEqual([expect.stringContaining('set aside')]);
  }
});

test('whatever stands in any one place of a save, the rest opens and saving goes on', () => {
  const placesIn = (value) =>
    Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, child]) => [
      [value, key],
      ...placesIn(child),
    ]);
  const property = fc.property(fc.nat(), fc.jsonValue(), (number, junk) => {
    const { settings, ...rest } = JSON.parse(RELEASED);
    const places = placesIn(rest).filter(([, key]) => key !== 'version');
    const [holder, key] = places[number % places.length];
    holder[key] = junk;
    const store = memoryStore({ [SAVE_KEY]: JSON.stringify({ settings, ...rest }) });
    open(store).save.setCamera('pinball', 'top');
    const { save, told } = open(store);
    expect([save.graphics, save.camera('pinball'), told]).toEqual([settings.look, 'top', []]);
  });
  fc.assert(property, { numRuns: 300, seed: 1 });
});

test('a damaged save that there is no room to set aside stays where it is', () => {
  const text = RELEASED.slice(0, -20);
  const store = memoryStore({ [SAVE_KEY]: text });
  const { setItem } = store;
  store.setItem = (key, value) => (key === SAVE_KEY ? setItem(key, value) : refuse());
  const { save } = open(store);
  save.setMuted(false);
  expect([store.getItem(SAVE_KEY), scoresIn(save).length]).toEqual([text, 10]);
});

test('an import that does not fit changes nothing', () => {
  const store = memoryStore({ [SAVE_KEY]: RELEASED });
  const { save } = open(Object.assign(store, { setItem: refuse }));
  expect(() => save.storage.replace(emptySave(), false)).toThrow(/storage is full/);
  const more = { ...emptySave(), scores: { darts: { '501': [entry(9)] } } };
  expect(() => save.storage.merge(more)).toThrow(/storage is full/);
  expect(save.storage.data).toEqual(JSON.parse(RELEASED));
});

test('a save from a newer version is left untouched, unless the player says otherwise', () => {
  const store = memoryStore({ [SAVE_KEY]: '{"version":2,"future":true}' });
  const { save, told } = open(store);
  save.record('pinball', 'one-ball', entry(7));
  expect(() => save.storage.erase(false)).toThrow(/newer version/);
  expect(() => save.storage.merge(emptySave())).toThrow(/newer version/);
  expect(store.getItem(SAVE_KEY)).toBe('{"version":2,"future":true}');
  expect(told).toEqual([expect.stringContaining('newer version')]);
  save.storage.erase(true);
  save.record('pinball', 'one-ball', entry(8));
  expect(scoresIn(open(store).save)).toEqual([8]);
});

const refuse = () => {
  throw new Error('refused');
};

test.each([
  ['blocked', refuse],
  ['full', { ...memoryStore(), setItem: refuse }],
])('with storage %s, scores last for the visit and the player is told once', (_name, store) => {
  const { save, told } = open(store);
  for (const score of [1, 2]) save.record('pinball', 'one-ball', entry(score));
  expect(scoresIn(save)).toEqual([2, 1]);
  expect(told).toEqual([expect.stringContaining('nothing is being saved')]);
});

test('changes that found the storage full are stored later, once, beside another tab’s', () => {
  const disk = memoryStore();
  const store = fillable(disk);
  const { save } = open(store);
  store.isFull = true;
  save.record('pinball', 'one-ball', entry(1));
  save.addTallies('pinball', { games: 1 }, 1);
  const other = open(disk).save;
  other.record('pinball', 'one-ball', entry(2));
  other.addTallies('pinball', { games: 1 }, 2);
  save.refresh();
  expect([save.isStored, scoresIn(save), scoresIn(other)]).toEqual([false, [2, 1], [2]]);
  store.isFull = false;
  save.record('pinball', 'one-ball', entry(3));
  for (const each of [save, open(disk).save])
    expect([each.isStored, scoresIn(each), each.tallies('pinball').games]).toEqual([
      true,
      [3, 2, 1],
      2,
    ]);
});

test('a change that makes room lets through those that wait', () => {
  const disk = memoryStore();
  const setItem = (key, text) => (text.length > 900 ? refuse() : disk.setItem(key, text));
  const { save } = open(Object.create(disk, { setItem: { value: setItem } }));
  const [first, second] = ['a', 'b'].map((letter) => ({ name: letter.repeat(500), tuning: {} }));
  save.setPreset('pinball', first);
  save.setPreset('pinball', second);
  expect(save.isStored).toBe(false);
  save.deletePreset('pinball', first.name);
  expect(open(disk).save.presets('pinball')).toEqual([second]);
});

test('a duel ranks wins by margin and then by time', () => {
  const store = memoryStore();
  const save = new Save(
    () => store,
    () => {},
  );
  const ranked = [
    [11, 2, 95],
    [11, 6, 61],
    [11, 6, 80],
    [11, 10, 50],
    [21, 20, 55],
    [11, 10, 70],
    [3, 2, 120],
  ];
  for (const index of [4, 2, 6, 0, 5, 3, 1]) {
    const [score, against, seconds] = ranked[index];
    save.record('chomp', 'level-1', {
      score,
      against,
      seconds,
      outcome: 'won',
      date: '2026-01-01',
    });
  }
  const reopened = new Save(
    () => store,
    () => {},
  ).scores('chomp', 'level-1');
  expect(reopened.map(({ score, against, seconds }) => [score, against, seconds])).toEqual(ranked);
});
