import type { GameSession } from '../../../session/game-session';
import { HudOverlay } from '../../hud/hud';
import type { Screen } from '../../screen';
import type { GameContext } from './context';
import { GameLayout, gameScreen, runCommands } from './game-screen';

const ENDING_SECONDS = 1;

export function isStillEnding({ loaded: { game, presenter } }: GameSession): boolean {
  return Boolean(game.controls.locksAtEnd) && presenter.clock.secondsOver < ENDING_SECONDS;
}

/** The picture shows how the run ended. No control answers, and the results wait. */
export function endingScreen(context: GameContext): Screen {
  const { session } = context;
  const usual = gameScreen(context);
  const screen: Screen = {
    ...usual,
    isLocked: true,
    inputMode: 'guarded',
    advance(seconds, endsAt) {
      usual.advance(seconds, endsAt);
      if (!isStillEnding(session)) context.open(null);
    },
    commands: () => runCommands(context),
    render: () => (
      <GameLayout context={context} screen={screen} hud={<HudOverlay session={session} />} />
    ),
  };
  return screen;
}
