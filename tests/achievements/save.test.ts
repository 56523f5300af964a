import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSave, saveFile } from '../../src/save/file';
import { emptySave, SAVE_KEY } from '../../src/save/format';
import { Save } from '../../src/save/save';
import { describeLosses, describeMerge } from '../../src/save/summary';
import { countAchievements, earnedIn, GROUPS } from '../../src/session/achievements/list';
import { memoryStore } from '../save/memory-store';
import { idsIn, track } from './tracked';

const sample = (name) => readFileSync(new URL(`../save/${name}.json`, import.meta.url), 'utf8');
const SAMPLE = sample('save-achievements-1');
const [EARLY, LATE] = ['2026-01-01T00:00:00.000Z', '2026-06-01T00:00:00.000Z'];

function open(text, store = memoryStore(text ? { [SAVE_KEY]: text } : {})) {
  const told = [];
  const save = new Save(
    () => store,
    (message) => told.push(message),
  );
  return { save, store, told, ...track(save) };
}

const provenBy = (fields) => idsIn(earnedIn({ ...emptySave(), ...fields }));

test('every id in the sample still counts, and those of a later release survive', () => {
  const { save, told } = open(SAMPLE);
  save.setMuted(true);
  expect(told).toEqual([]);
  expect(JSON.parse(saveFile(save.storage).text).achievements).toEqual(
    JSON.parse(SAMPLE).achievements,
  );
  expect(countAchievements(save).earned).toBe(32);
  expect(countAchievements(save, 'pinball').earned).toBe(5);
});

test('an empty save has none of them', () => {
  const { length: total } = GROUPS.flatMap(({ achievements }) => achievements);
  expect(countAchievements(open().save)).toEqual({ earned: 0, total });
  expect(countAchievements(open().save, 'unknown')).toEqual({ earned: 0, total: 0 });
});

test.each([
  ['save-released-1', ['chomp/duel', 'chomp/shutout']],
  ['export-0.1.0', ['chomp/duel', 'invaders/flagship', 'pinball/goal']],
  ['save-daily-1', ['arcade/daily']],
  ['save-experiments-1', ['arcade/experiment']],
])('%s is granted what it proves, all at once, and is otherwise whole', (name, ids) => {
  const { save, tracker, heard, earned } = open(sample(name));
  tracker.judgeSave();
  tracker.judgeSave();
  expect([earned(), heard.length]).toEqual([ids, 1]);
  const { achievements: _, ...rest } = JSON.parse(saveFile(save.storage).text);
  expect(rest).toEqual(JSON.parse(sample(name)));
});

test('a grant has the date of the first score that proves it', () => {
  const { chomp } = earnedIn(readSave(sample('export-0.1.0')));
  expect(chomp.duel).toBe('2026-12-27T18:50:17.049Z');
});

test('tallies prove only what one run must have done', () => {
  const missions = (total) => provenBy({ tallies: { pinball: { games: 10, missions: total } } });
  expect([missions(20), missions(21)]).toEqual([[], ['pinball/three-missions']]);
  // They do not say on which table.
  expect(provenBy({ tallies: { pinball: { games: 1, specials: 9 } } })).toEqual([]);
});

test('times and medals prove feats, but not those of a daily, an own stage or an unranked finish', () => {
  expect(provenBy({ longest: { dodgeball: { junior: 60 } } })).toEqual(['dodgeball/minute']);
  expect(provenBy({ medals: { chomp: { 'rush/seesaw': 3 } } })).toEqual(['chomp/rush-gold']);
  const lists = { 'puzzle/kraken': 0, 'puzzle/0123abcd': 3, 'daily/2027-01-01': 3 };
  expect(provenBy({ medals: { spinner: lists } })).toEqual(['arcade/daily']);
});

test('one in each game earns the tour', () => {
  const { arcade: _, chomp, ...four } = JSON.parse(SAMPLE).achievements;
  expect(provenBy({ achievements: four })).not.toContain('arcade/every-game');
  expect(provenBy({ achievements: { ...four, chomp } })).toContain('arcade/every-game');
});

test('two tabs keep each other’s, and only one announces it', () => {
  const first = open(sample('save-daily-1'));
  const second = open(null, first.store);
  first.tracker.judgeSave();
  second.tracker.judgeSave();
  second.tracker.discover('editor');
  first.save.refresh();
  expect(first.earned()).toEqual(['arcade/daily', 'arcade/editor']);
  expect(second.heard).toEqual([['arcade/editor']]);
});

test('a merge keeps both with the earlier date, and a replacement says what it takes', () => {
  const withDates = (achievements) => ({ ...emptySave(), achievements });
  const own = withDates({ pinball: { goal: LATE, multiball: EARLY }, chomp: { duel: LATE } });
  const file = withDates({ pinball: { goal: EARLY, multiball: LATE, later: LATE } });
  expect(describeMerge(own, file)).toContain('1 achievement and');
  expect(describeLosses(own, file, String)).toEqual(['1 achievement that the file lacks']);
  const { save } = open(JSON.stringify(own));
  save.storage.merge(file);
  expect(save.storage.data.achievements).toEqual({
    pinball: { goal: EARLY, multiball: EARLY, later: LATE },
    chomp: { duel: LATE },
  });
  save.storage.replace(file, false);
  expect(save.storage.data.achievements).toEqual(file.achievements);
});

test('a bad date is named in a file, and costs a stored save only that one', () => {
  const text = JSON.stringify({
    ...emptySave(),
    achievements: { chomp: { duel: 1, feast: LATE } },
  });
  expect(() => readSave(text)).toThrow('achievements.chomp.duel must be text');
  expect(open(text).earned()).toEqual(['chomp/feast']);
});
