import { checkChoice, checkInteger, describe } from '../sim/checks';
import { chomp } from './chomp';
import { dodgeball } from './dodgeball';
import { modeOf, type Game } from './contract/game';
import { invaders } from './invaders';
import { pinball } from './pinball';
import { spinner } from './spinner';

/** The only place that names games. */
export const CATALOGUE: readonly Game[] = [pinball, spinner, dodgeball, chomp, invaders];

export function checkGame(id: unknown): Game {
  const ids = CATALOGUE.map((game) => game.id);
  return CATALOGUE[ids.indexOf(checkChoice('game', id, ids))] as Game;
}

/** With no `id` it is the first mode, or the first that has stages if a `stage` is asked for. */
export function checkMode({ modes }: Game, id?: unknown, stage?: unknown): string {
  const usual = modes.find(({ hasStages }) => stage === undefined || hasStages) ?? modes[0];
  const ids = modes.map((mode) => mode.id);
  return checkChoice('mode', id === undefined ? usual.id : id, ids);
}

/** Throws if the mode has none, so that `stage` cannot be played. */
export function stagesIn(game: Game, mode: string, stage: unknown): NonNullable<Game['stages']> {
  if (game.stages && modeOf(game, mode).hasStages) return game.stages;
  throw new Error(`Unknown stage ${describe(stage)}. The mode "${mode}" has no stages.`);
}

/** With no `id` it is the mode's default, which is null in a mode without stages. */
export function checkStage(game: Game, mode: string, id?: unknown): string | null {
  if (id === undefined && !modeOf(game, mode).hasStages) return null;
  const { ids, defaultId } = stagesIn(game, mode, id);
  return checkChoice('stage', id === undefined ? defaultId : id, ids);
}

/** As a `Setup` has it, so one player is undefined. */
export function checkPlayers({ title, mostPlayers }: Game, count: unknown = 1): number | undefined {
  if (count === 1) return undefined;
  if (mostPlayers === 1) throw new Error(`Players do not take turns in ${title}.`);
  return checkInteger('players', count, 1, mostPlayers);
}
