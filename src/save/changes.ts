// Every way to change a save. A change is plain data, so that another tab can make it again.
import { isSameRun, type OwnPreset, type SaveData, type ScoreEntry } from './format';
import { joinedAchievements, mergeInto, union } from './merge';
import { keepEntries, keptEntries } from './score-lists';

const CHANGES = {
  mute(data: SaveData, muted: boolean): void {
    data.settings.muted = muted;
  },

  look(data: SaveData, name: string, value: number | string): void {
    (data.settings.look ??= {})[name] = value;
  },

  preference(data: SaveData, name: string, value: number | string | boolean): void {
    (data.settings.preferences ??= {})[name] = value;
  },

  bindings(data: SaveData, changes: Readonly<Record<string, readonly string[] | null>>): void {
    const bindings = (data.settings.bindings ??= {});
    for (const [control, inputs] of Object.entries(changes)) {
      if (inputs) bindings[control] = [...inputs];
      else delete bindings[control];
    }
  },

  camera(data: SaveData, game: string, id: string): void {
    (data.settings.cameras ??= {})[game] = id;
  },

  mode(data: SaveData, game: string, id: string): void {
    (data.settings.modes ??= {})[game] = id;
  },

  stage(data: SaveData, game: string, id: string): void {
    (data.settings.stages ??= {})[game] = id;
  },

  medal(data: SaveData, game: string, list: string, medal: number): void {
    const lists = ((data.medals ??= {})[game] ??= {});
    lists[list] = Math.max(lists[list] ?? 0, medal);
  },

  day(data: SaveData, date: string): void {
    data.daysPlayed = union(data.daysPlayed, [date]);
  },

  achievements(data: SaveData, earned: SaveData['achievements']): void {
    data.achievements = joinedAchievements(data.achievements, earned);
  },

  score(data: SaveData, game: string, list: string, entry: ScoreEntry): void {
    keepEntries(data, game, list, [...keptEntries(data, game, list), entry]);
  },

  sign(data: SaveData, game: string, list: string, entry: ScoreEntry, initials: string): void {
    CHANGES.initials(data, game, list, entry, -1, initials);
    data.settings.initials = initials || undefined;
  },

  /** `twin` picks among entries that differ by their initials alone, as an imported list may have. */
  initials(
    data: SaveData,
    game: string,
    list: string,
    entry: ScoreEntry,
    twin: number,
    initials: string,
  ): void {
    const twins = keptEntries(data, game, list).filter((each) => isSameRun(each, entry));
    const kept = twins.at(twin);
    if (kept) kept.initials = initials || undefined;
  },

  time(data: SaveData, game: string, list: string, seconds: number): void {
    const lists = ((data.longest ??= {})[game] ??= {});
    lists[list] = Math.max(lists[list] ?? 0, seconds);
  },

  tally(
    data: SaveData,
    game: string,
    amounts: Readonly<Record<string, number>>,
    score: number,
  ): void {
    const tallies = ((data.tallies ??= {})[game] ??= {});
    for (const [name, amount] of Object.entries(amounts))
      tallies[name] = (tallies[name] ?? 0) + amount;
    tallies.bestScore = Math.max(tallies.bestScore ?? 0, score);
  },

  loadout(data: SaveData, game: string, loadout: readonly string[]): void {
    (data.loadouts ??= {})[game] = [...loadout];
  },

  preset(data: SaveData, game: string, preset: OwnPreset): void {
    const presets = ((data.presets ??= {})[game] ??= []);
    const index = presets.findIndex(({ name }) => name === preset.name);
    presets[index < 0 ? presets.length : index] = { ...preset };
  },

  deletePreset(data: SaveData, game: string, name: string): void {
    const presets = (data.presets ??= {});
    presets[game] = presets[game]?.filter((preset) => preset.name !== name) ?? [];
  },

  merge: mergeInto,

  /** `applied` stays, or the journal's old changes would be applied again to the new save. */
  replace(data: SaveData, replacement: SaveData): void {
    const { applied } = data;
    for (const field of Object.keys(data)) delete data[field];
    Object.assign(data, replacement, { applied });
  },
};

type Changes = typeof CHANGES;
type Details<Edit> = Edit extends (data: SaveData, ...details: infer Rest) => void ? Rest : never;

/** A kind, and then its details. */
export type Change = { [Kind in keyof Changes]: [Kind, ...Details<Changes[Kind]>] }[keyof Changes];

/** A new save. Neither `data` nor the changes are touched, so they can be applied again. */
export function withChanges(data: SaveData, changes: readonly Change[]): SaveData {
  const changed = structuredClone(data);
  for (const [kind, ...details] of structuredClone(changes))
    (CHANGES[kind] as (data: SaveData, ...details: unknown[]) => void)(changed, ...details);
  return changed;
}
