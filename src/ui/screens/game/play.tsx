import { COMMANDS } from '../../../input/slots';
import { ToolbarButton } from '../../hud/toolbar';
import type { Screen } from '../../screen';
import { runCommands } from './commands';
import type { GameContext } from './context';
import { gameScreen } from './game-screen';
import { restartByKey } from './leaving';

export function playScreen(context: GameContext): Screen {
  const { session } = context;
  const pause = (): void => session.pause();
  return gameScreen(context, {
    inputMode: 'play',
    commands: () => ({
      ...runCommands(context),
      pause,
      back: pause,
      restart: () => restartByKey(context),
    }),
    button: <ToolbarButton key="pause" slot={COMMANDS.pause} label="Pause" press={pause} />,
  });
}
