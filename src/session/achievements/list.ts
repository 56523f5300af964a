// Every achievement, and which of them a save has. A first play needs none of this, so import it lazily.
import { CATALOGUE } from '../../games/catalogue';
import type { Achievement, Feat, GameAchievements } from '../../games/contract/achievements';
import type { SaveData } from '../../save/format';
import type { Save } from '../../save/save';
import { DISCOVERIES } from './discoveries';
import { evidenceInSave, proves } from './evidence';

/** Where the save's `achievements` has a game's id, this holds the arcade's own. */
export const ARCADE = 'arcade';

/** A game's achievements, or the arcade's own. */
export interface Group {
  id: string;
  title: string;
  colour: string;
  achievements: readonly Achievement[];
}

/** By group and then by id: when each was earned. */
export type Dates = Record<string, Record<string, string>>;

const FILES = import.meta.glob<GameAchievements>(
  ['../../games/*/achievements.ts', '!**/contract/*'],
  {
    eager: true,
    import: 'ACHIEVEMENTS',
  },
);

function fileOf(game: string): GameAchievements | undefined {
  return FILES[`../../games/${game}/achievements.ts`];
}

export function featsOf(game: string): readonly Feat[] {
  return fileOf(game)?.feats ?? [];
}

export const GROUPS: readonly Group[] = [
  ...CATALOGUE.flatMap(({ id, title }) => {
    const file = fileOf(id);
    return file ? { id, title, colour: file.colour, achievements: file.feats } : [];
  }),
  { id: ARCADE, title: 'Discoveries', colour: '#ff7ad9', achievements: DISCOVERIES },
];

/** Those that it has stored, and those that its scores, medals and tallies prove. */
export function earnedIn(data: SaveData, now = new Date().toISOString()): Dates {
  const dates: Dates = structuredClone(data.achievements ?? {});
  for (const game of CATALOGUE) {
    const evidence = evidenceInSave(data, game);
    for (const feat of featsOf(game.id)) {
      const proofs = evidence.filter((known) => proves(known, feat));
      const [first] = proofs.map(({ date }) => date ?? now).toSorted();
      if (first) (dates[game.id] ??= {})[feat.id] ??= first;
    }
  }
  for (const { id, isInSave } of DISCOVERIES)
    if (isInSave?.({ ...data, achievements: dates })) (dates[ARCADE] ??= {})[id] ??= now;
  return dates;
}

/** For one game, for `ARCADE`'s own, or with no `group` for all. A menu that calls it follows the save. */
export function countAchievements(save: Save, group?: string): { earned: number; total: number } {
  const dates = earnedIn(save.storage.data);
  const counted = GROUPS.filter(({ id }) => id === (group ?? id)).flatMap((each) =>
    each.achievements.map(({ id }) => dates[each.id]?.[id]),
  );
  return { earned: counted.filter(Boolean).length, total: counted.length };
}
