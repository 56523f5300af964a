// Which mode and stage a game opens on. The stage must be known first, because the rules are made from it.
import { modeOf, type Game } from '../games/contract/game';
import type { Save } from '../save/save';
import { readRunOptions } from './links';
import type { Selection } from './records';

/** The one last played, or else the default. Null in a mode without stages. */
export function lastStage(save: Save, game: Game, mode: string): string | null {
  const { stages } = game;
  if (!stages || !modeOf(game, mode).hasStages) return null;
  return stages.ids.find((id) => id === save.lastStage(game.id)) ?? stages.defaultId;
}

/** A challenge is played on its own terms, even where it leaves them at their defaults. */
export function isChallenge(query: URLSearchParams): boolean {
  return query.has('seed') || query.has('beat');
}

/** What the link names, and for the rest what was last played. */
export function selectionFor(query: URLSearchParams, game: Game, save: Save): Selection {
  const linked = readRunOptions(query, game, {}).options;
  if (isChallenge(query)) return { mode: linked.mode, stage: linked.stage };
  const last = modeOf(game, save.lastMode(game.id) ?? '');
  const stage = query.has('stage') ? linked.stage : null;
  const mode = query.has('mode') || (stage && !last.hasStages) ? linked.mode : last.id;
  return { mode, stage: stage ?? lastStage(save, game, mode) };
}
