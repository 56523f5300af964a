// Where in the save a mode keeps its records, for each of its stages.
import { modeOf, type Game } from '../games/contract/game';
import type { OwnStage } from '../games/contract/stages';
import { toMedal } from '../save/medals';
import type { Save } from '../save/save';
import type { Earnings } from '../save/waiting-runs';

/** A mode, and one of its stages if it has any. */
export interface Selection {
  mode: string;
  /** Null in a mode that has stages means a file that someone has brought. */
  stage: string | null;
  own?: OwnStage;
}

/** The name of its top ten, its longest time and its medal. */
export function listOf({ modes, stages }: Game, { mode, stage, own }: Selection): string {
  const hasStages = modes.some((each) => each.id === mode && each.hasStages);
  return hasStages && stage !== stages?.original ? `${mode}/${stage ?? own?.version}` : mode;
}

/** A run that was stored before its mode had stages is on the game's original one. */
export function selectionOf(game: Game, { mode, stage }: Earnings): Selection {
  const original = modeOf(game, mode).hasStages ? game.stages?.original : null;
  return { mode, stage: stage ?? original ?? null };
}

/** The best so far. Bronze is for finishing, so a win that is older than the medals earns it. */
export function medalOf(save: Save, game: Game, selection: Selection): number {
  const list = listOf(game, selection);
  const hasWon = save.scores(game.id, list).some(({ outcome }) => outcome === 'won');
  return toMedal(Math.max(save.medal(game.id, list), Number(hasWon)));
}
