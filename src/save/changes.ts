// Every way to change a save. A change is plain data, so that another tab can make it again.
import type { OwnPreset } from './presets';
import { placeOf, topTen, type SaveData, type ScoreEntry } from './format';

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

  score(data: SaveData, game: string, mode: string, entry: ScoreEntry): void {
    const modes = (data.scores[game] ??= {});
    modes[mode] = topTen([...(modes[mode] ?? []), entry]);
  },

  sign(data: SaveData, game: string, mode: string, entry: ScoreEntry, initials: string): void {
    const entries = data.scores[game]?.[mode] ?? [];
    const kept = entries[placeOf(entry, entries)];
    if (kept) kept.initials = initials || undefined;
    data.settings.initials = initials || undefined;
  },

  time(data: SaveData, game: string, mode: string, seconds: number): void {
    const modes = ((data.longest ??= {})[game] ??= {});
    modes[mode] = Math.max(modes[mode] ?? 0, seconds);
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

  /** `applied` stays, or the journal's old changes would be applied again to the new save. */
  replace(data: SaveData, replacement: SaveData): void {
    const { applied } = data;
    for (const field of Object.keys(data)) delete data[field];
    Object.assign(data, structuredClone(replacement), { applied });
  },
};

type Changes = typeof CHANGES;
type Details<Edit> = Edit extends (data: SaveData, ...details: infer Rest) => void ? Rest : never;

/** A kind, and then its details. */
export type Change = { [Kind in keyof Changes]: [Kind, ...Details<Changes[Kind]>] }[keyof Changes];

export function applyChange(data: SaveData, [kind, ...details]: Change): void {
  (CHANGES[kind] as (data: SaveData, ...details: unknown[]) => void)(data, ...details);
}
