import { checkChoice } from '../sim/checks';
import { chomp } from './chomp';
import { dodgeball } from './dodgeball';
import type { Game } from './contract/game';
import { invaders } from './invaders';
import { pinball } from './pinball';
import { spinner } from './spinner';

/** The only place that names games. */
export const CATALOGUE: readonly Game[] = [pinball, spinner, dodgeball, chomp, invaders];

export function checkGame(id: unknown): Game {
  const ids = CATALOGUE.map((game) => game.id);
  return CATALOGUE[ids.indexOf(checkChoice('game', id, ids))] as Game;
}

export function checkMode(game: Game, id: unknown = game.modes[0].id): string {
  const ids = game.modes.map((mode) => mode.id);
  return checkChoice('mode', id, ids);
}
