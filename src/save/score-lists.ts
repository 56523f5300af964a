// Which runs of a list are kept: the best ten, and beside them the best ten that used no gear.
import { topTen, type SaveData, type ScoreEntry } from './format';
import { byRank } from './scores';

/** A day's challenge has the list `daily/2027-01-31`, under its game. */
export const DAILY = 'daily/';
/** There is a new list every day, so each must be short. */
const DAILY_SCORES_KEPT = 3;

export function isBasic({ loadout = [] }: ScoreEntry): boolean {
  return loadout.length === 0;
}

/** Best first. */
export function keptEntries(data: SaveData, game: string, list: string): ScoreEntry[] {
  return [data.scores, data.basicScores]
    .flatMap((lists) => lists?.[game]?.[list] ?? [])
    .toSorted(byRank);
}

/** Each entry is stored once, so `basicScores` gets only those that the top ten has no room for. */
export function keepEntries(
  data: SaveData,
  game: string,
  list: string,
  entries: readonly ScoreEntry[],
): void {
  const count = list.startsWith(DAILY) ? DAILY_SCORES_KEPT : undefined;
  const best = topTen(entries, count);
  const basic = topTen(entries.filter(isBasic), count).filter((entry) => !best.includes(entry));
  (data.scores[game] ??= {})[list] = best;
  if (basic.length > 0) ((data.basicScores ??= {})[game] ??= {})[list] = basic;
  else delete data.basicScores?.[game]?.[list];
}

export function listsOf(data: SaveData): { game: string; list: string; entries: ScoreEntry[] }[] {
  return Object.keys({ ...data.scores, ...data.basicScores }).flatMap((game) =>
    Object.keys({ ...data.scores[game], ...data.basicScores?.[game] }).map((list) => ({
      game,
      list,
      entries: keptEntries(data, game, list),
    })),
  );
}
