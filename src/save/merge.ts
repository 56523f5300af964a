// Adds an imported save to the player's own. Nothing here sums, so a second import changes nothing.
import { isSameData } from '../sim/data';
import { emptySave, isSameRun, type OwnPreset, type SaveData, type ScoreEntry } from './format';
import { freeName, isSamePreset } from './preset-names';
import { keptEntries, keepEntries, listsOf } from './score-lists';

type ByName<Value> = Record<string, Value> | undefined;
type Earned = SaveData['achievements'];

/** Every name of either. `choose` settles those that both have. */
function joined<Value>(
  own: ByName<Value>,
  other: ByName<Value>,
  choose: (own: Value, other: Value) => Value | undefined = (kept) => kept,
): ByName<Value> {
  if (!own || !other) return own ?? other;
  const both = { ...own };
  for (const [name, value] of Object.entries(other))
    both[name] = own[name] === undefined ? value : (choose(own[name], value) ?? value);
  return both;
}

function greater(own: ByName<number>, other: ByName<number>): ByName<number> {
  return joined(own, other, Math.max);
}

function earlier(own: ByName<string>, other: ByName<string>): ByName<string> {
  return joined(own, other, (a, b) => (Date.parse(b) < Date.parse(a) ? b : a));
}

export function joinedAchievements(own: Earned, other: Earned): Earned {
  return joined(own, other, earlier);
}

export function union(own?: string[], other?: string[]): string[] | undefined {
  return own && other ? [...new Set([...own, ...other])] : (own ?? other);
}

/** A run that both have is listed once, with the player's own initials if it has any. */
function joinedEntries(own: readonly ScoreEntry[], other: readonly ScoreEntry[]): ScoreEntry[] {
  const unpaired = new Set(other);
  const paired = own.map((entry) => {
    const twin = [...unpaired].find((each) => isSameRun(each, entry));
    if (twin) unpaired.delete(twin);
    return joined<unknown>(entry, twin) as ScoreEntry;
  });
  return [...paired, ...unpaired];
}

function joinedPresets(own: readonly OwnPreset[], other: readonly OwnPreset[]): OwnPreset[] {
  const both = [...own];
  for (const preset of other) {
    if (own.some((each) => isSamePreset(each, preset))) continue;
    const name = freeName(preset, both);
    if (!both.some((each) => each.name === name)) both.push({ ...preset, name });
  }
  return both;
}

function joinedSettings({ settings: own }: SaveData, { settings: other }: SaveData): unknown {
  // Every save has `muted`, so only this shows that the player has not chosen it.
  if (isSameData(own, emptySave().settings)) return other;
  return {
    ...joined<unknown>(own, other),
    look: joined(own.look, other.look),
    preferences: joined(own.preferences, other.preferences),
    cameras: joined(own.cameras, other.cameras),
    modes: joined(own.modes, other.modes),
    stages: joined(own.stages, other.stages),
    // As a whole, or one key could end up on two controls.
    bindings:
      Object.keys(own.bindings ?? {}).length > 0 ? own.bindings : (other.bindings ?? own.bindings),
  };
}

export function mergeInto(own: SaveData, other: SaveData): void {
  for (const { game, list, entries } of listsOf(other))
    keepEntries(own, game, list, joinedEntries(keptEntries(own, game, list), entries));
  Object.assign(own, joined<unknown>(own, other), {
    settings: joinedSettings(own, other),
    longest: joined(own.longest, other.longest, greater),
    medals: joined(own.medals, other.medals, greater),
    tallies: joined(own.tallies, other.tallies, greater),
    loadouts: joined(own.loadouts, other.loadouts),
    presets: joined(own.presets, other.presets, joinedPresets),
    daysPlayed: union(own.daysPlayed, other.daysPlayed),
    achievements: joinedAchievements(own.achievements, other.achievements),
    basicScores: own.basicScores,
    applied: own.applied,
  });
}
