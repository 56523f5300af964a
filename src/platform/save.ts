import * as v from 'valibot';
import type { OwnPreset } from './presets';
import { byRank } from './ranking';

export const SAVE_KEY = 'afterglow-arcade';
export const DAMAGED_SAVE_KEY = 'afterglow-arcade-damaged';
const VERSION = 1;
const SCORES_KEPT = 10;

const AmountSchema = v.pipe(v.number(), v.finite(), v.minValue(0));
const LoadoutSchema = v.array(v.string());
const EntrySchema = v.looseObject({
  score: AmountSchema,
  /** The other side's score, in a duel. */
  against: v.optional(AmountSchema),
  seconds: AmountSchema,
  outcome: v.picklist(['won', 'lost']),
  loadout: v.optional(LoadoutSchema),
  date: v.string(),
});

const PresetSchema = v.looseObject({
  name: v.string(),
  tuning: v.record(v.string(), v.pipe(v.number(), v.finite())),
});
const SettingsSchema = v.looseObject({
  muted: v.optional(v.boolean(), false),
  /** What the player has changed of the picture. The host checks each value. */
  look: v.optional(v.record(v.string(), v.union([v.number(), v.string()]))),
  /** The settings page's other choices. The host checks each value. */
  preferences: v.optional(v.record(v.string(), v.union([v.number(), v.string(), v.boolean()]))),
  /** The keys or pad buttons of each control that the player has remapped. */
  bindings: v.optional(v.record(v.string(), v.array(v.string()))),
  /** The id of the chosen one, by game. */
  cameras: v.optional(v.record(v.string(), v.string())),
});

const SaveSchema = v.looseObject({
  version: v.literal(VERSION),
  settings: v.optional(SettingsSchema, {}),
  /** By game and then by mode, best first. */
  scores: v.optional(v.record(v.string(), v.record(v.string(), v.array(EntrySchema))), () => ({})),
  /** In seconds, by game and then by mode. The longest run need not be among the best scores. */
  longest: v.optional(v.record(v.string(), v.record(v.string(), AmountSchema))),
  /** By game and then by name. */
  tallies: v.optional(v.record(v.string(), v.record(v.string(), AmountSchema))),
  /** The last one chosen, by game. */
  loadouts: v.optional(v.record(v.string(), LoadoutSchema)),
  /** By game. */
  presets: v.optional(v.record(v.string(), v.array(PresetSchema))),
});
const NewerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

export type ScoreEntry = v.InferOutput<typeof EntrySchema>;
type SaveData = v.InferOutput<typeof SaveSchema>;
type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Settings, records, tallies and presets. When storage fails, they last for the visit and the player is told. */
export class Save {
  private data: SaveData = v.parse(SaveSchema, { version: VERSION });
  private isStored = true;

  /** `store` is a function because even naming `localStorage` can throw. */
  constructor(
    private readonly store: () => Store,
    private readonly tell: (message: string) => void,
  ) {
    this.refresh();
  }

  get muted(): boolean {
    return this.data.settings.muted;
  }

  setMuted(muted: boolean): void {
    this.change((data) => (data.settings.muted = muted));
  }

  get look(): Readonly<Record<string, number | string>> {
    return this.data.settings.look ?? {};
  }

  setLook(name: string, value: number | string): void {
    this.change((data) => ((data.settings.look ??= {})[name] = value));
  }

  get preferences(): Readonly<Record<string, number | string | boolean>> {
    return this.data.settings.preferences ?? {};
  }

  setPreference(name: string, value: number | string | boolean): void {
    this.change((data) => ((data.settings.preferences ??= {})[name] = value));
  }

  get bindings(): Readonly<Record<string, readonly string[]>> {
    return this.data.settings.bindings ?? {};
  }

  /** Null gives a control its defaults back. */
  setBindings(changes: Readonly<Record<string, readonly string[] | null>>): void {
    this.change((data) => {
      const bindings = (data.settings.bindings ??= {});
      for (const [control, inputs] of Object.entries(changes)) {
        if (inputs) bindings[control] = [...inputs];
        else delete bindings[control];
      }
    });
  }

  camera(game: string): string | undefined {
    return this.data.settings.cameras?.[game];
  }

  setCamera(game: string, id: string): void {
    this.change((data) => ((data.settings.cameras ??= {})[game] = id));
  }

  scores(game: string, mode: string): readonly ScoreEntry[] {
    return this.data.scores[game]?.[mode] ?? [];
  }

  best(game: string, mode: string): ScoreEntry | null {
    return this.scores(game, mode)[0] ?? null;
  }

  /** Returns the entry's place in the list from 0, or -1 if it is too low to be kept. */
  record(game: string, mode: string, entry: ScoreEntry): number {
    this.change((data) => {
      const sorted = [...this.scores(game, mode), entry].toSorted(byRank);
      (data.scores[game] ??= {})[mode] = sorted.slice(0, SCORES_KEPT);
    });
    return this.scores(game, mode).indexOf(entry);
  }

  longest(game: string, mode: string): number | null {
    return this.data.longest?.[game]?.[mode] ?? null;
  }

  /** Returns whether it is the longest yet. */
  recordTime(game: string, mode: string, seconds: number): boolean {
    let isLongest = false;
    this.change((data) => {
      isLongest = seconds > (this.longest(game, mode) ?? 0);
      if (isLongest) ((data.longest ??= {})[game] ??= {})[mode] = seconds;
    });
    return isLongest;
  }

  tallies(game: string): Readonly<Record<string, number>> {
    return this.data.tallies?.[game] ?? {};
  }

  /** Adds one run's amounts. Its `score` may be a new `bestScore`. */
  addTallies(game: string, amounts: Readonly<Record<string, number>>, score: number): void {
    this.change((data) => {
      const tallies = ((data.tallies ??= {})[game] ??= {});
      for (const [name, amount] of Object.entries(amounts))
        tallies[name] = (tallies[name] ?? 0) + amount;
      tallies.bestScore = Math.max(tallies.bestScore ?? 0, score);
    });
  }

  loadout(game: string): readonly string[] {
    return this.data.loadouts?.[game] ?? [];
  }

  setLoadout(game: string, loadout: readonly string[]): void {
    this.change((data) => ((data.loadouts ??= {})[game] = [...loadout]));
  }

  presets(game: string): readonly OwnPreset[] {
    return this.data.presets?.[game] ?? [];
  }

  /** It takes the place of one with the same name. */
  setPreset(game: string, preset: OwnPreset): void {
    this.change((data) => {
      const presets = ((data.presets ??= {})[game] ??= []);
      const index = presets.findIndex(({ name }) => name === preset.name);
      presets[index < 0 ? presets.length : index] = { ...preset };
    });
  }

  deletePreset(game: string, name: string): void {
    this.change((data) => {
      const presets = (data.presets ??= {});
      presets[game] = presets[game]?.filter((preset) => preset.name !== name) ?? [];
    });
  }

  /** Takes in what another tab has saved. */
  refresh(): void {
    this.withStore(() => this.read());
  }

  /** Reads first, so that what another tab has saved meanwhile is kept. */
  private change(edit: (data: SaveData) => void): void {
    this.refresh();
    edit(this.data);
    this.withStore(() => this.store().setItem(SAVE_KEY, JSON.stringify(this.data)));
  }

  private read(): void {
    const text = this.store().getItem(SAVE_KEY);
    if (text === null) return;
    const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
    const save = v.safeParse(SaveSchema, json);
    if (save.success) {
      this.data = save.output;
    } else if (v.is(NewerSchema, json)) {
      this.stopStoring('Your save is from a newer version of the arcade and was left untouched');
    } else {
      this.store().setItem(DAMAGED_SAVE_KEY, text);
      this.store().removeItem(SAVE_KEY);
      this.tell(
        `Your save was damaged. It was set aside in this browser as "${DAMAGED_SAVE_KEY}".`,
      );
    }
  }

  private withStore(use: () => void): void {
    if (!this.isStored) return;
    try {
      use();
    } catch {
      this.stopStoring("This browser's storage is full or blocked");
    }
  }

  private stopStoring(cause: string): void {
    this.isStored = false;
    this.tell(`${cause}, so nothing is being saved.`);
  }
}
