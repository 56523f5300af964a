import type { GameSession } from '../../../session/game-session';
import type { Screen } from '../../screen';
import { runCommands } from './commands';
import type { GameContext } from './context';
import { gameScreen } from './game-screen';

const ENDING_SECONDS = 1;

export function isStillEnding({ loaded: { game, presenter } }: GameSession): boolean {
  return Boolean(game.controls.locksAtEnd) && presenter.clock.secondsOver < ENDING_SECONDS;
}

/** The picture shows how the run ended. No control answers, and the results wait. */
export function endingScreen(context: GameContext): Screen {
  return gameScreen(context, {
    isLocked: true,
    inputMode: 'guarded',
    commands: () => runCommands(context),
    lastsWhile: () => isStillEnding(context.session),
  });
}
