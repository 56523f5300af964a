import { batch, computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { withChanges, type Change } from './changes';
import { faultOf } from './faults';
import { emptySave, isNewer, isRecord, SAVE_KEY, SaveSchema, type SaveData } from './format';
import { Journal, keysFrom, type Store } from './journal';
import { parseAroundBreaks, parseJson, repair } from './repair';

export const DAMAGED_SAVE_KEY = `${SAVE_KEY}-damaged`;
const NEWER = 'Your save is from a newer version of the arcade and was left untouched';
const FAILED = "This browser's storage is full or blocked";
const NOTICES = {
  newer: `${NEWER}, so nothing is being saved.`,
  failed: `${FAILED}, so nothing is being saved. The arcade keeps trying while this page is open.`,
};

/**
 * Keeps a save in step with the browser's storage, and never writes over what it cannot read.
 * Changes that cannot be stored wait, and every later read or write tries them again.
 */
export class SaveStorage {
  /** What the player has been told of why nothing can be saved, for as long as it is so. */
  readonly obstacle = signal<string | null>(null);
  private readonly current = signal(emptySave());
  private readonly newer = signal<string | null>(null);
  private readonly waiting = signal<readonly Change[]>([]);
  private readonly hasNoneWaiting = computed(() => this.waiting.value.length === 0);
  /** As it was last read, without the changes that wait. */
  private stored = emptySave();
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

  get isStored(): boolean {
    return this.hasNoneWaiting.value;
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

  /** Takes in what other tabs have saved, and stores the changes that wait on top of that. */
  refresh(): void {
    this.sync(this.waiting.peek());
  }

  change(...change: Change): void {
    this.sync([...this.waiting.peek(), change]);
  }

  /** Throws, and changes nothing, if it cannot be stored. */
  merge(other: SaveData): void {
    if (!orFailure(() => this.read())) throw new Error(`${NEWER}.`);
    this.commit([...this.waiting.peek(), ['merge', other]]);
  }

  /** As `merge`. It also throws if it would replace a newer save without leave. */
  replace(replacement: SaveData, mayReplaceNewer: boolean): void {
    // Storage that is too full to be mended gets a try, because this may be what makes room.
    const isNewerStored = isNewer(orFailure(() => parseStored(this.store().getItem(SAVE_KEY))));
    this.refresh();
    if (isNewerStored && !mayReplaceNewer) throw new Error(`${NEWER}.`);
    this.commit([['replace', replacement]]);
  }

  /** As `replace`. What was set aside goes too. */
  erase(mayReplaceNewer: boolean): void {
    this.replace(emptySave(), mayReplaceNewer);
    for (const { key } of this.setAside) this.store().removeItem(key);
  }

  private sync(changes: readonly Change[]): void {
    let waiting = changes;
    let obstacle: string | null = null;
    try {
      if (!this.read()) obstacle = NOTICES.newer;
      else if (waiting.length > 0)
        [this.stored, waiting] = [this.journal.commit(this.stored, waiting), []];
    } catch {
      obstacle = NOTICES.failed;
    }
    if (obstacle && obstacle !== this.obstacle.peek()) this.tell(obstacle);
    this.show(waiting, obstacle);
  }

  private commit(changes: readonly Change[]): void {
    this.stored = orFailure(() => this.journal.commit(this.stored, changes));
    this.newer.value = null;
    this.show([], null);
  }

  private show(waiting: readonly Change[], obstacle: string | null): void {
    batch(() => {
      this.current.value = withChanges(this.stored, waiting);
      this.waiting.value = waiting;
      this.obstacle.value = obstacle;
    });
  }

  /** Returns whether it may be written over, which a newer save may not. */
  private read(): boolean {
    const text = this.store().getItem(SAVE_KEY);
    const json = parseStored(text);
    this.newer.value = isNewer(json) ? text : null;
    if (isNewer(json)) return false;
    const save = v.safeParse(SaveSchema, text === null ? emptySave() : parseJson(text));
    if (save.success) {
      // First, so that the save is at hand even if catching up finds the storage full.
      this.stored = save.output;
      this.stored = this.journal.catchUp(save.output);
    } else this.mend(text ?? '', json, save.issues[0]);
    return true;
  }

  private mend(text: string, json: unknown, issue: v.BaseIssue<unknown>): void {
    const cause = issue.path ? `: ${faultOf(issue)}` : '.';
    if (isRecord(json)) this.stored = repair(json);
    const key = this.keyToSetAside(text);
    // If there is no room for the copy this throws, and the damaged save stays where it is.
    this.store().setItem(key, text);
    this.journal.clear();
    this.store().setItem(SAVE_KEY, JSON.stringify(this.stored));
    this.tell(
      `Your save was damaged${cause} Whatever could be read was kept, and the original was set aside in this browser as "${key}".`,
    );
  }

  private keyToSetAside(text: string): string {
    for (let number = 1; ; number++) {
      const key = number === 1 ? DAMAGED_SAVE_KEY : `${DAMAGED_SAVE_KEY}-${number}`;
      if ((this.store().getItem(key) ?? text) === text) return key;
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
