// Tabs in different processes each have a copy of localStorage that lags behind the others, so two
// can read the same save and the later write undoes the earlier. A lock would not bring the copy up
// to date, and a page that is closing cannot wait for one. So each change is also stored under a key
// of its own, where nothing overwrites it, and any tab that finds it missing from the save redoes it.
import * as v from 'valibot';
import { withChanges, type Change } from './changes';
import { SAVE_KEY, SaveSchema, type SaveData } from './format';

export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

const PREFIX = `${SAVE_KEY}-change-`;
/** Far longer than any tab's copy lags. */
const KEPT_MILLISECONDS = 60_000;

export function keysFrom(store: Store, prefix: string): string[] {
  return Array.from({ length: store.length }, (_, index) => store.key(index) ?? '')
    .filter((key) => key.startsWith(prefix))
    .toSorted();
}

/** An id begins with its time. */
function isRecent(id: string): boolean {
  return Math.abs(Date.now() - Number.parseInt(id)) < KEPT_MILLISECONDS;
}

export class Journal {
  private lastTime = 0;

  constructor(private readonly store: () => Store) {}

  /** Stores `data` with the changes, and returns that. If it throws, nothing was stored. */
  commit(data: SaveData, changes: readonly Change[]): SaveData {
    const changed = withChanges(data, changes);
    const byId = new Map(changes.map((change) => [this.nextId(), change]));
    const earlier = new Set(this.ids());
    changed.applied = [
      ...(data.applied ?? []).filter((each) => earlier.has(each) || isRecent(each)),
      ...byId.keys(),
    ];
    // The save goes first, so that no tab sees a change beside a save that has no `applied` yet.
    this.store().setItem(SAVE_KEY, JSON.stringify(changed));
    try {
      for (const [id, change] of byId) {
        if (change[0] === 'replace') this.clear();
        this.store().setItem(PREFIX + id, JSON.stringify(change));
      }
    } catch {
      // The save itself fitted. Only the guard against a race is missing.
    }
    return changed;
  }

  /** Returns `data` with every change that it lacks, and stores it if there was one. */
  catchUp(data: SaveData): SaveData {
    // The changes were made to another save: this one was cleared or put here from outside.
    if (!data.applied) this.clear();
    const ids = this.ids();
    const applied = new Set(data.applied);
    const whole = ids
      .filter((id) => !applied.has(id))
      .reduce((save, id) => this.redo(save, id), data);
    if (whole !== data) this.store().setItem(SAVE_KEY, JSON.stringify(whole));
    for (const id of ids) if (!isRecent(id)) this.store().removeItem(PREFIX + id);
    return whole;
  }

  clear(): void {
    for (const id of this.ids()) this.store().removeItem(PREFIX + id);
  }

  /** A tab's ids sort in the order of its changes, even within a millisecond. */
  private nextId(): string {
    this.lastTime = Math.max(Date.now(), this.lastTime + 1);
    return `${this.lastTime}-${Math.random().toString(36).slice(2, 10)}`;
  }

  private ids(): string[] {
    return keysFrom(this.store(), PREFIX).map((key) => key.slice(PREFIX.length));
  }

  private redo(data: SaveData, id: string): SaveData {
    try {
      const change = JSON.parse(this.store().getItem(PREFIX + id) ?? '') as Change;
      const applied = [...(data.applied ?? []), id];
      return v.parse(SaveSchema, { ...withChanges(data, [change]), applied });
    } catch {
      // It is damaged, or of a kind that only a later build knows.
      return data;
    }
  }
}
