// What the medal cabinet shows: a row for each game that has stages, with a place for each.
import type { Game } from '../games/contract/game';
import type { Save } from '../save/save';
import { medalOf } from '../session/records';

export interface MedalRow {
  title: string;
  /** For each stage, the best in any mode. */
  medals: number[];
}

export function medalRows(save: Save, games: readonly Game[]): MedalRow[] {
  return games.flatMap((game) => {
    const modes = game.modes.filter(({ hasStages }) => hasStages);
    const bestOn = (stage: string): number =>
      Math.max(0, ...modes.map(({ id }) => medalOf(save, game, { mode: id, stage })));
    return game.stages ? { title: game.title, medals: game.stages.ids.map(bestOn) } : [];
  });
}
