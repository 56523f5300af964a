// What a save holds, and what an import would do to it, in words for the player.
import { formatCount, formatTime } from '../platform/format';
import { isSameData } from '../sim/data';
import { withChanges } from './changes';
import { emptySave, isSameRun, type OwnPreset, type SaveData, type ScoreEntry } from './format';
import { EXPERIMENTS, medalName } from './medals';
import { isSamePreset } from './preset-names';
import { DAILY, keptEntries, listsOf } from './score-lists';
import { byRank, formatResult } from './scores';

/** The name under which the player knows a game, or one of its lists. */
export type Titles = (game: string, list?: string) => string;

function gamesPlayed({ tallies = {} }: SaveData): number {
  return Object.values(tallies).reduce((sum, { games = 0 }) => sum + games, 0);
}

/** "A, B and C". */
function listed(...parts: (string | false)[]): string {
  const kept = parts.filter(Boolean);
  return `${kept.slice(0, -1).join(', ')} and ${kept.at(-1)}`;
}

/** How many have a better medal in `data` than in `other`. */
function experimentsBeyond(data: SaveData, other: SaveData): number {
  return Object.entries(data.medals?.[EXPERIMENTS] ?? {}).filter(
    ([id, medal]) => medal > (other.medals?.[EXPERIMENTS]?.[id] ?? 0),
  ).length;
}

function dailyMedalsBeyond({ medals = {} }: SaveData, other: SaveData): number {
  return Object.entries(medals).flatMap(([game, lists]) =>
    Object.entries(lists).filter(
      ([list, medal]) => list.startsWith(DAILY) && medal > (other.medals?.[game]?.[list] ?? 0),
    ),
  ).length;
}

/** The daily challenges are counted and not named, because there may be years of them. */
function dailiesBeyond(data: SaveData, other: SaveData): string[] {
  const medals = dailyMedalsBeyond(data, other);
  const others = new Set(other.daysPlayed);
  const days = data.daysPlayed?.filter((day) => !others.has(day)).length ?? 0;
  return [
    ...(medals > 0 ? [formatCount(medals, 'daily medal')] : []),
    ...(days > 0 ? [formatCount(days, 'streak day')] : []),
  ];
}

/** Nothing, or how many `data` has that `other` lacks. */
function achievementsBeyond({ achievements = {} }: SaveData, other: SaveData): string[] {
  const { length } = Object.entries(achievements).flatMap(([game, earned]) =>
    Object.keys(earned).filter((id) => !other.achievements?.[game]?.[id]),
  );
  return length > 0 ? [formatCount(length, 'achievement')] : [];
}

export function describeSave(data: SaveData): string {
  const entries = listsOf(data).flatMap((list) => list.entries);
  const presets = Object.values(data.presets ?? {}).flat();
  const solved = experimentsBeyond(data, emptySave());
  return listed(
    formatCount(entries.length, 'high score'),
    `${formatCount(gamesPlayed(data), 'game')} played`,
    solved > 0 && formatCount(solved, 'experiment medal'),
    ...dailiesBeyond(data, emptySave()),
    ...achievementsBeyond(data, emptySave()),
    formatCount(presets.length, 'preset'),
  );
}

/** Those of `data` that `other` lacks. */
function entriesBeyond(data: SaveData, other: SaveData): ScoreEntry[] {
  return listsOf(data).flatMap(({ game, list, entries }) => {
    const others = keptEntries(other, game, list);
    return entries.filter((entry) => !others.some((each) => isSameRun(each, entry)));
  });
}

function presetsBeyond({ presets = {} }: SaveData, other: SaveData): OwnPreset[] {
  return Object.entries(presets).flatMap(([game, own]) =>
    own.filter((preset) => !other.presets?.[game]?.some((each) => isSamePreset(each, preset))),
  );
}

function talliesBeyond({ tallies = {} }: SaveData, other: SaveData): string[] {
  return Object.entries(tallies)
    .filter(([game, own]) =>
      Object.entries(own).some(([name, amount]) => amount > (other.tallies?.[game]?.[name] ?? 0)),
    )
    .map(([game]) => game);
}

function recordsBeyond(data: SaveData, other: SaveData, titles: Titles): string[] {
  return listsOf(data).flatMap(({ game, list, entries: [best] }) => {
    const [rival] = keptEntries(other, game, list);
    if (!best || list.startsWith(DAILY) || (rival && byRank(best, rival) >= 0)) return [];
    return `${formatResult(best)} in ${titles(game, list)} (the file has ${rival ? formatResult(rival) : 'none'})`;
  });
}

function medalOrFinish(medal: number): string {
  return medal > 0 ? medalName(medal) : 'A finish';
}

function amountsBeyond(
  field: 'longest' | 'medals',
  data: SaveData,
  other: SaveData,
  titles: Titles,
): string[] {
  const format = { longest: formatTime, medals: medalOrFinish }[field];
  return Object.entries(data[field] ?? {}).flatMap(([game, lists]) =>
    Object.entries(lists)
      .filter(([list]) => !list.startsWith(DAILY))
      .filter(([list, amount]) => amount > (other[field]?.[game]?.[list] ?? -1))
      .map(([list, amount]) => `${format(amount)} in ${titles(game, list)}`),
  );
}

/** As they would be stored, so that a field which is undefined counts as none. */
function isSameJson(first: unknown, second: unknown): boolean {
  return isSameData(...(JSON.parse(JSON.stringify([first, second])) as [unknown, unknown]));
}

export function describeMerge(own: SaveData, file: SaveData): string {
  const merged = withChanges(own, [['merge', file]]);
  if (isSameJson(merged, own)) return 'You have all of it, so merging changes nothing.';
  const medals = experimentsBeyond(merged, own);
  const added = listed(
    formatCount(entriesBeyond(merged, own).length, 'high score'),
    medals > 0 && formatCount(medals, 'experiment medal'),
    ...dailiesBeyond(merged, own),
    ...achievementsBeyond(merged, own),
    formatCount(presetsBeyond(merged, own).length, 'preset'),
  );
  return `Merging adds ${added}. It keeps the best of both, and the settings that you have chosen.`;
}

/** What would go if `file` took the place of `own`, a line for each kind. */
export function describeLosses(own: SaveData, file: SaveData, titles: Titles): string[] {
  const { length: entries } = entriesBeyond(own, file);
  const lists = {
    'Your better records': recordsBeyond(own, file, titles),
    'Your longer times': amountsBeyond('longest', own, file, titles),
    'Your better medals': amountsBeyond('medals', own, file, titles),
    'Your daily challenges': dailiesBeyond(own, file),
    'Your presets': presetsBeyond(own, file).map(({ name }) => `“${name}”`),
    'Your higher tallies': talliesBeyond(own, file).map((game) => titles(game)),
  };
  const hasOwnChoices = !isSameJson([own.settings, own.loadouts], [file.settings, file.loadouts]);
  return [
    ...Object.entries(lists)
      .filter(([, items]) => items.length > 0)
      .map(([kind, items]) => `${kind}: ${items.join('; ')}`),
    ...(entries > 0 ? [`${formatCount(entries, 'high score')} that the file lacks`] : []),
    ...achievementsBeyond(own, file).map((count) => `${count} that the file lacks`),
    ...(hasOwnChoices ? ['Your settings'] : []),
  ];
}
