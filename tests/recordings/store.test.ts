import 'fake-indexeddb/auto';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { checkGame } from '../../src/games/catalogue';
import { recordKey } from '../../src/recordings/keys';
import * as store from '../../src/recordings/store';
import { readExport, saveFile } from '../../src/save/file';
import { dropRun, waitingRun } from '../../src/session/waiting';
import { openSession, playByKeys } from '../session/open-session';

const game = checkGame('dodgeball');
const rules = await game.loadRules();
const list = game.modes[0].id;

beforeEach(() => store.eraseRecordings());
// Files share a worker's globals.
afterAll(() => delete globalThis.indexedDB);

function play(seconds, opened = openSession(game, rules)) {
  opened.session.start();
  playByKeys(opened, seconds);
  return opened;
}

/** Once it has its trace. */
function keptRecording(entry) {
  return vi.waitFor(async () => {
    const recording = await store.loadRecording(recordKey(game.id, entry));
    expect(recording.trace).not.toBe(null);
    return recording;
  }, 60_000);
}

test('a record keeps its recording, which an export carries to another browser', async () => {
  const { session, save } = play(3);
  const { hash } = session.run.report();
  session.quit();
  const [entry] = save.scores(game.id, list);
  const recording = await keptRecording(entry);
  expect(recording.result).toMatchObject({ score: entry.score, hash });

  const { text } = saveFile(save.storage, await store.exportRecordings(save.storage.data));
  await store.eraseRecordings();
  await expect(store.loadRecording(recordKey(game.id, entry))).rejects.toThrow(/does not have/);
  const other = openSession(game, rules).save;
  const { data, recordings } = readExport(text);
  expect(data).not.toHaveProperty('recordings');
  other.storage.merge(data);
  const [[key, whole]] = Object.entries(recordings);
  const damaged = { [key]: { ...whole, data: whole.data.slice(0, -9) }, 'dodgeball.stray': {} };
  expect(await store.importRecordings(other, damaged)).toBe(1);
  await expect(store.loadRecording(key)).rejects.toThrow(/cut short/);
  expect(await store.importRecordings(other, recordings)).toBe(1);
  expect(await store.importRecordings(other, recordings)).toBe(0);
  expect(await keptRecording(other.scores(game.id, list)[0])).toEqual(recording);
});

test('a waiting run that is dropped keeps its recording too', async () => {
  const { session, save } = play(3);
  const { hash } = session.run.report();
  session.leave();
  dropRun(save, game, waitingRun(save, game).id);
  expect((await keptRecording(save.scores(game.id, list)[0])).result.hash).toBe(hash);
});

test('a recording goes when its run leaves the top ten, but not while the save cannot be read', async () => {
  const opened = play(2);
  const { session, save } = opened;
  session.quit();
  const [entry] = save.scores(game.id, list);
  await keptRecording(entry);
  const recent = await store.keepForNow(await keptRecording(entry));

  const stored = opened.store.getItem('afterglow-arcade');
  opened.store.setItem('afterglow-arcade', '{"version": 99}');
  await store.importRecordings(openSession(game, rules, {}, opened.store).save, {});
  expect(await store.keptKeys()).toEqual([recordKey(game.id, entry), recent]);

  opened.store.setItem('afterglow-arcade', stored);
  for (let place = 1; place <= 10; place++)
    save.record(game.id, list, { ...entry, score: 1000 + place });
  await store.importRecordings(save, {});
  expect(await store.keptKeys()).toEqual([recent]);
});

test('the key of a record never changes, since exports hold it', () => {
  const entry = { score: 1204, seconds: 71.25, outcome: 'won', date: '2026-12-25T14:00:00.000Z' };
  expect(recordKey('pinball', { ...entry, initials: 'ABC' })).toBe('pinball.70a954ab');
});
