// The player's own stages, each under a key of its own beside the save. docs/editor.md has the format.
import * as v from 'valibot';
import { optional } from '../platform/optional';
import { checkRecord, describe } from '../sim/checks';
import { isRecord, SAVE_KEY } from './format';
import { keysFrom, type Store } from './journal';
import { parseJson } from './repair';
import { uniqueName } from './unique-name';

export const STAGE_PREFIX = `${SAVE_KEY}-stage-`;
/** So that a name still has room for a number. */
const LONGEST_STEM = 36;
const ID = /^[\da-z]{1,32}$/;

/** The file is read only when it is opened, so one from a newer arcade holds nothing else up. */
const KeptStageSchema = v.looseObject({
  game: v.string(),
  date: v.pipe(v.string(), v.isoTimestamp()),
  file: v.custom<{ name?: unknown }>(isRecord),
});

export type KeptStage = v.InferOutput<typeof KeptStageSchema>;
/** By id. */
export type KeptStages = Record<string, KeptStage>;

/** Those that storage has refused. They last as long as the page, so that they can still be exported. */
const UNSTORED = new Map<string, KeptStage>();

/** As they would be stored, where -0 is 0. */
export function isSameFile(one: object, other: object): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** From a save's export. Throws an error that names the first that is damaged. */
export function readKeptStages(data: unknown): KeptStages {
  const entries = Object.entries(checkRecord('"ownStages"', data));
  for (const [id, kept] of entries)
    if (!ID.test(id) || !v.is(KeptStageSchema, kept))
      throw new Error(`In "ownStages", ${describe(id)} must have a "game", a "date" and a "file".`);
  return Object.fromEntries(entries) as KeptStages;
}

export class StageLibrary {
  /** `store` is a function because even naming `localStorage` can throw. */
  constructor(
    private readonly store: () => Store = () => localStorage,
    private readonly unstored = UNSTORED,
  ) {}

  get all(): KeptStages {
    const keys = optional(() => keysFrom(this.store(), STAGE_PREFIX)) ?? [];
    const ids = [...keys.map((key) => key.slice(STAGE_PREFIX.length)), ...this.unstored.keys()];
    return Object.fromEntries(ids.map((id) => [id, this.get(id)]).filter(([, kept]) => kept));
  }

  /** A game's, the latest first. */
  of(game: string): (KeptStage & { id: string })[] {
    return Object.entries(this.all)
      .map(([id, kept]) => ({ ...kept, id }))
      .filter((kept) => kept.game === game)
      .toSorted((a, b) => b.date.localeCompare(a.date));
  }

  get hasUnstored(): boolean {
    return this.unstored.size > 0;
  }

  get(id: string): KeptStage | undefined {
    return this.unstored.get(id) ?? this.stored(id);
  }

  /** As other tabs see it. */
  stored(id: string): KeptStage | undefined {
    const stored = parseJson(optional(() => this.store().getItem(STAGE_PREFIX + id)) ?? '');
    return v.is(KeptStageSchema, stored) ? stored : undefined;
  }

  /** The id of one that has exactly this file. */
  find(game: string, file: object): string | undefined {
    return this.of(game).find((kept) => isSameFile(kept.file, file))?.id;
  }

  isStored(id: string): boolean {
    return !this.unstored.has(id);
  }

  /** Returns its id, which is new if none is given. */
  put(game: string, file: object, id = uniqueName(), date = new Date().toISOString()): string {
    this.write(id, { game, date, file });
    return id;
  }

  /** Puts it under a new id, which is returned, and leaves `id` to what is stored. */
  fork(game: string, file: object, id: string): string {
    this.unstored.delete(id);
    return this.put(game, file);
  }

  /** `wanted`, with a number after it if one of the game's has that name. */
  freeName(game: string, wanted: string): string {
    const taken = this.of(game).map(({ file }) => file.name);
    const stem = [...wanted.replace(/ \d+$/, '')].slice(0, LONGEST_STEM).join('');
    let name = wanted;
    for (let number = 2; taken.includes(name); number++) name = `${stem} ${number}`;
    return name;
  }

  remove(id: string): void {
    this.unstored.delete(id);
    optional(() => this.store().removeItem(STAGE_PREFIX + id));
  }

  /** Adds those that it lacks, and never changes one that it has. Returns whether all could be stored. */
  merge(others: KeptStages): boolean {
    const own = this.all;
    const isOwn = ({ game, file }: KeptStage): boolean =>
      Object.values(own).some((kept) => kept.game === game && isSameFile(kept.file, file));
    return Object.entries(others)
      .filter(([, kept]) => !isOwn(kept))
      .map(([id, kept]) => this.write(Object.hasOwn(own, id) ? uniqueName() : id, kept))
      .every(Boolean);
  }

  private write(id: string, kept: KeptStage): boolean {
    try {
      this.store().setItem(STAGE_PREFIX + id, JSON.stringify(kept));
      this.unstored.delete(id);
    } catch {
      this.unstored.set(id, kept);
    }
    return this.isStored(id);
  }
}
