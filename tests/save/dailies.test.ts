import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addDays } from '../../src/daily/dates';
import { withChanges } from '../../src/save/changes';
import { readSave, saveFile } from '../../src/save/file';
import { emptySave, SAVE_KEY } from '../../src/save/format';
import { describeLosses, describeMerge, describeSave } from '../../src/save/summary';
import { memoryStore } from './memory-store';
import { openSave } from './open-save';

const SAMPLE = readFileSync(new URL('save-daily-1.json', import.meta.url), 'utf8');
const LIST = 'daily/2026-12-31';
const exported = (save) => readSave(saveFile(save.storage).text);
const entry = (score) => ({
  score,
  seconds: 71.254,
  outcome: 'lost',
  date: '2026-12-31T19:00:00.000Z',
  initials: 'ABC',
});

test('the sample opens whole, and two tabs each add their days', () => {
  const store = memoryStore();
  store.setItem(SAVE_KEY, SAMPLE);
  const [{ save, told }, other] = [openSave(store), openSave(store).save];
  expect(exported(save)).toEqual(JSON.parse(SAMPLE));
  save.recordDay('2027-01-01');
  other.recordDay('2027-01-02');
  other.recordDay('2027-01-01');
  const days = ['2026-12-30', '2026-12-31', '2027-01-01', '2027-01-02'];
  expect([openSave(store).save.daysPlayed, told]).toEqual([days, []]);
});

test('a merge joins the days and keeps the best three, and the questions count what is at stake', () => {
  const { save } = openSave();
  const file = readSave(SAMPLE);
  for (const score of [100, 14000]) save.record('invaders', LIST, entry(score));
  save.recordMedal('invaders', LIST, 3);
  for (const day of ['2026-12-31', '2027-01-01']) save.recordDay(day);
  const own = save.storage.data;
  expect(describeSave(file)).toContain('2 daily medals, 2 streak days');
  expect(describeMerge(own, file)).toContain('3 high scores, 1 daily medal, 1 streak day');
  expect(describeLosses(own, file, expect.unreachable)).toEqual([
    'Your daily challenges: 1 daily medal; 1 streak day',
    '2 high scores that the file lacks',
  ]);
  save.storage.merge(file);
  expect(save.scores('invaders', LIST).map(({ score }) => score)).toEqual([14000, 10047, 6900]);
  expect(save.daysPlayed.toSorted()).toEqual(['2026-12-30', '2026-12-31', '2027-01-01']);
  expect(save.medal('invaders', LIST)).toBe(3);
  expect(describeMerge(save.storage.data, file)).toContain('changes nothing');
});

test('a year of ten runs every day takes under 140 kB', () => {
  const changes = Array.from({ length: 365 }, (_, index) => addDays('2027-01-01', index)).flatMap(
    (date) => [
      ['day', date],
      ['medal', 'invaders', `daily/${date}`, 3],
      ...Array.from({ length: 10 }, (_, run) => [
        'score',
        'invaders',
        `daily/${date}`,
        entry(10000 + run),
      ]),
    ],
  );
  expect(JSON.stringify(withChanges(emptySave(), changes)).length).toBeLessThan(140_000);
});
