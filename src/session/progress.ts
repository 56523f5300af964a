// How far the player is through a mode's stages, and which of them that has opened.
import { soloMode, type Game } from '../games/contract/game';
import type { Save } from '../save/save';
import { listOf, medalOf } from './records';

/** Two people have what they finished together, and what was finished alone. */
export function isFinished(save: Save, game: Game, mode: string, stage: string): boolean {
  return [mode, soloMode(game, mode)].some((each) => {
    const selection = { mode: each, stage };
    return save.hasFinished(game.id, listOf(game, selection)) || medalOf(save, game, selection) > 0;
  });
}

/** The stages of which any one would open `stage`, in order. None if it is open. */
export function stagesToOpen(save: Save, game: Game, mode: string, stage: string): string[] {
  const { ids = [], opensNext = 0 } = game.stages ?? {};
  const index = Math.max(0, ids.indexOf(stage));
  const before = ids.slice(Math.max(0, index - opensNext), index);
  // A link may have led to it, and what is finished stays open.
  return [...before, stage].some((id) => isFinished(save, game, mode, id)) ? [] : before;
}
