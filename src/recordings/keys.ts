// The names that recordings are kept under in this browser.
import type { SaveData, ScoreEntry } from '../save/format';
import { listsOf } from '../save/score-lists';
import { hash } from '../sim/data';

/** It follows from the entry, so the save needs no field for it. Exports hold these, so it is permanent. */
export function recordKey(
  game: string,
  { date, score, against, seconds, loadout }: ScoreEntry,
): string {
  return `${game}.${hash([date, score, against ?? null, seconds, loadout ?? []])}`;
}

export function recordKeysOf(data: SaveData): Set<string> {
  return new Set(
    listsOf(data).flatMap(({ game, entries }) => entries.map((entry) => recordKey(game, entry))),
  );
}

const RECENT = 'recent.';

/** For a recording that is no record, such as an opened file. They sort by age. */
export function recentKey(): string {
  return `${RECENT}${Date.now()}`;
}

export function isRecentKey(key: string): boolean {
  return key.startsWith(RECENT);
}
