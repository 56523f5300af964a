import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAMAGED_SAVE_KEY, Save, SAVE_KEY } from '../../src/platform/save';
import { memoryStore } from './memory-store';

const entry = (score) => ({
  score,
  seconds: 10,
  outcome: 'lost',
  date: '2026-01-01T00:00:00.000Z',
});
const scoresIn = (save) => save.scores('pinball', 'one-ball').map(({ score }) => score);

function open(store) {
  const told = [];
  return {
    save: new Save(typeof store === 'function' ? store : () => store, (message) =>
      told.push(message),
    ),
    told,
  };
}

test('a version 1 save opens whole', () => {
  const text = readFileSync(new URL('save-version-1.json', import.meta.url), 'utf8');
  const store = memoryStore({ [SAVE_KEY]: text });
  const { save, told } = open(store);
  expect([save.muted, scoresIn(save), told]).toEqual([true, [1204, 310], []]);
  save.setMuted(true);
  expect(JSON.parse(store.getItem(SAVE_KEY))).toEqual(JSON.parse(text));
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
  expect(save.record('pinball', 'one-ball', entry(120))).toBe(1);
  expect(save.record('pinball', 'one-ball', entry(5))).toBe(-1);
  const reopened = open(store).save;
  expect(scoresIn(reopened)).toEqual([120, 120, 110, 100, 90, 80, 70, 60, 50, 40]);
  expect(reopened.best('pinball', 'three-ball')).toBeNull();
});

test("two tabs lose neither's scores", () => {
  const store = memoryStore();
  const tabs = [open(store).save, open(store).save];
  tabs[0].record('pinball', 'one-ball', entry(1));
  tabs[1].record('pinball', 'one-ball', entry(2));
  expect(scoresIn(open(store).save)).toEqual([2, 1]);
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

test('a save from a newer version is left untouched', () => {
  const store = memoryStore({ [SAVE_KEY]: '{"version":2,"future":true}' });
  const { save, told } = open(store);
  save.record('pinball', 'one-ball', entry(7));
  expect(store.getItem(SAVE_KEY)).toBe('{"version":2,"future":true}');
  expect(told).toEqual([expect.stringContaining('newer version')]);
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
      date: '',
    });
  }
  const reopened = new Save(
    () => store,
    () => {},
  ).scores('chomp', 'level-1');
  expect(reopened.map(({ score, against, seconds }) => [score, against, seconds])).toEqual(ranked);
});
