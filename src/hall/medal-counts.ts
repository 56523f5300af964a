import type { Game } from '../games/contract/game';
import type { Save } from '../save/save';
import { medalOf } from '../session/records';

export interface MedalCounts {
  title: string;
  /** How many stages have bronze, silver and gold as their best, in any mode. */
  counts: number[];
}

export function medalCounts(save: Save, game: Game): MedalCounts {
  const modes = game.modes.filter(({ hasStages }) => hasStages);
  const medals = (game.stages?.ids ?? []).map((stage) =>
    Math.max(0, ...modes.map(({ id }) => medalOf(save, game, { mode: id, stage }))),
  );
  const counts = [1, 2, 3].map((medal) => medals.filter((each) => each === medal).length);
  return { title: game.title, counts };
}
