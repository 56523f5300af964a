// The recordings that this browser keeps, in IndexedDB: one for each record in the save, and a few recent ones.
import { signal } from '@preact/signals';
import * as idb from 'idb-keyval';
import { optional } from '../platform/optional';
import { SAVE_KEY, type SaveData } from '../save/format';
import type { Save, ScoreEntry } from '../save/save';
import { checkInBackground } from './check';
import { fromStored, toStored } from './file';
import { isRecentKey, recentKey, recordKey, recordKeysOf } from './keys';
import type { Recording } from './recording';
import { loadRulesFor } from './rules';

const MOST_RECENT = 5;
const GONE =
  'This browser does not have that recording. It has been erased, has left the top ten, or was kept in another browser.';

/** As `toStored` makes them, by key. */
export type StoredRecordings = Record<string, unknown>;

const store = idb.createStore(`${SAVE_KEY}-recordings`, 'recordings');
/** The recent ones are here too, so that a file can be watched where nothing can be stored. */
const inPage = new Map<string, Recording>();

/** Goes up with each change that this page makes. */
export const storeVersion = signal(0);

export async function keptKeys(): Promise<string[]> {
  return idb.keys<string>(store);
}

export async function loadRecording(key: string): Promise<Recording> {
  const known = inPage.get(key);
  if (known) return known;
  const stored = await optional(() => idb.get<unknown>(key, store));
  if (stored === undefined) throw new Error(GONE);
  return fromStored(stored);
}

/** Returns its key, which lasts until a few more have been kept this way. */
export async function keepForNow(recording: Recording): Promise<string> {
  const key = recentKey();
  inPage.set(key, recording);
  for (const old of [...inPage.keys()].slice(0, -MOST_RECENT)) inPage.delete(old);
  try {
    await idb.set(key, await toStored(recording), store);
    await idb.delMany((await keptKeys()).filter(isRecentKey).slice(0, -MOST_RECENT), store);
  } catch {
    // It then lasts as long as the page.
  }
  return key;
}

/** It is stored at once, in case the page is closed, and again once it has been played for its trace. */
export async function keepRecord(
  save: Save,
  entry: ScoreEntry,
  recording: Recording,
): Promise<void> {
  const key = recordKey(recording.game, entry);
  if (!recordKeysOf(save.storage.data).has(key)) return;
  await put(key, recording);
  const { rules } = await loadRulesFor(recording);
  if (rules) {
    const checked = await checkInBackground(rules, recording);
    if (checked.isVerified) await put(key, checked.recording);
  }
  await dropUnlisted(save);
}

async function put(key: string, recording: Recording): Promise<void> {
  await idb.set(key, await toStored(recording), store);
  storeVersion.value++;
}

/** Those of the save's records. */
export async function exportRecordings(data: SaveData): Promise<StoredRecordings> {
  const listed = recordKeysOf(data);
  const all = await idb.entries<string, unknown>(store);
  return Object.fromEntries(all.filter(([key]) => listed.has(key)));
}

/** Call once the file's save is in. One that is kept already stays, unless it cannot be read. Returns how many were added. */
export async function importRecordings(save: Save, recordings: StoredRecordings): Promise<number> {
  const listed = recordKeysOf(save.storage.data);
  const added: [string, unknown][] = [];
  for (const [key, stored] of Object.entries(recordings)) {
    if (listed.has(key) && !(await loadRecording(key).catch(() => null))) added.push([key, stored]);
  }
  await idb.setMany(added, store);
  await dropUnlisted(save);
  return added.length;
}

export async function eraseRecordings(): Promise<void> {
  inPage.clear();
  await idb.clear(store);
  storeVersion.value++;
}

/** Drops the recordings of runs that have left their top ten. */
async function dropUnlisted(save: Save): Promise<void> {
  // Before the save is read, because another tab enters its record before it keeps the recording.
  const keys = await keptKeys();
  const { storage } = save;
  save.refresh();
  // A save that is damaged, newer or out of reach may list more than this page can see.
  if (save.isStored && storage.newerText === null && storage.setAside.length === 0) {
    const listed = recordKeysOf(storage.data);
    await idb.delMany(
      keys.filter((key) => !isRecentKey(key) && !listed.has(key)),
      store,
    );
  }
  storeVersion.value++;
}
