import { signal } from '@preact/signals';
import * as v from 'valibot';
import { applyChange, type Change } from './changes';
import { emptySave, isNewer, isRecord, SAVE_KEY, SaveSchema, type SaveData } from './format';
import { Journal, keysFrom, type Store } from './journal';
import { parseAroundBreaks, parseJson, repair } from './repair';

export const DAMAGED_SAVE_KEY = `${SAVE_KEY}-damaged`;
const NEWER = 'Your save is from a newer version of the arcade and was left untouched';
const FAILED = "This browser's storage is full or blocked";
/** What the player is told when saving stops. Neither is true once a save has been replaced. */
export const UNSAVED_NOTICES = {
  newer: `${NEWER}, so nothing is being saved.`,
  failed: `${FAILED}, so nothing is being saved.`,
};

/** Keeps a save in step with the browser's storage, and never writes over what it cannot read. */
export class SaveStorage {
  private readonly current = signal(emptySave());
  private readonly newer = signal<string | null>(null);
  private hasFailed = false;
  private readonly journal: Journal;

  constructor(
    private readonly store: () => Store,
    private readonly tell: (message: string) => void,
  ) {
    this.journal = new Journal(store);
    this.refresh();
  }

  /** A menu that reads it is drawn again when it changes. */
  get data(): SaveData {
    return this.current.value;
  }

  /** The stored text, while it is from a newer version. */
  get newerText(): string | null {
    return this.newer.value;
  }

  /** The damaged saves that have been set aside. */
  get setAside(): { key: string; text: string }[] {
    try {
      const store = this.store();
      return keysFrom(store, DAMAGED_SAVE_KEY).map((key) => ({
        key,
        text: store.getItem(key) ?? '',
      }));
    } catch {
      return [];
    }
  }

  refresh(): void {
    this.withStore(() => this.read());
  }

  /** Reads first, so that what another tab has saved meanwhile is kept. */
  change(...change: Change): void {
    this.refresh();
    applyChange(this.data, change);
    if (this.newerText === null) this.withStore(() => this.journal.commit(this.data, change));
    this.current.value = { ...this.data };
  }

  /** Throws, and changes nothing, if it cannot be stored, or would replace a newer save without leave. */
  replace(replacement: SaveData, mayReplaceNewer: boolean): void {
    // Storage that was full gets another try, because this may be what makes room.
    const isNewerStored = isNewer(orFailure(() => parseStored(this.store().getItem(SAVE_KEY))));
    this.refresh();
    if (isNewerStored && !mayReplaceNewer) throw new Error(`${NEWER}.`);
    const change: Change = ['replace', replacement];
    const data = { ...this.data };
    applyChange(data, change);
    orFailure(() => this.journal.commit(data, change));
    this.current.value = data;
    this.newer.value = null;
    this.hasFailed = false;
  }

  /** As `replace`. What was set aside goes too. */
  erase(mayReplaceNewer: boolean): void {
    this.replace(emptySave(), mayReplaceNewer);
    for (const { key } of this.setAside) this.store().removeItem(key);
  }

  private read(): void {
    const text = this.store().getItem(SAVE_KEY);
    const json = parseStored(text);
    const wasNewer = this.newerText !== null;
    this.newer.value = isNewer(json) ? text : null;
    if (this.newerText !== null) {
      if (!wasNewer) this.tell(UNSAVED_NOTICES.newer);
    } else if (text === null) {
      this.current.value = this.journal.catchUp(emptySave());
    } else {
      const save = v.safeParse(SaveSchema, parseJson(text));
      if (!save.success) return this.mend(text, json);
      // First, so that the save is at hand even if catching up finds the storage full.
      this.current.value = save.output;
      this.current.value = this.journal.catchUp(save.output);
    }
  }

  private mend(text: string, json: unknown): void {
    if (isRecord(json)) this.current.value = repair(json);
    const key = this.keyToSetAside(text);
    // If there is no room for the copy this throws, and the damaged save stays where it is.
    this.store().setItem(key, text);
    this.journal.clear();
    this.store().setItem(SAVE_KEY, JSON.stringify(this.data));
    this.tell(
      `Your save was damaged. Whatever could be read was kept, and the original was set aside in this browser as "${key}".`,
    );
  }

  private keyToSetAside(text: string): string {
    for (let number = 1; ; number++) {
      const key = number === 1 ? DAMAGED_SAVE_KEY : `${DAMAGED_SAVE_KEY}-${number}`;
      if ((this.store().getItem(key) ?? text) === text) return key;
    }
  }

  private withStore(use: () => void): void {
    if (this.hasFailed) return;
    try {
      use();
    } catch {
      this.hasFailed = true;
      this.tell(UNSAVED_NOTICES.failed);
    }
  }
}

function parseStored(text: string | null): unknown {
  return text === null ? undefined : (parseJson(text) ?? parseAroundBreaks(text));
}

function orFailure<Result>(use: () => Result): Result {
  try {
    return use();
  } catch (cause) {
    throw new Error(`${FAILED}.`, { cause });
  }
}
