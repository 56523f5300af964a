import { Fragment } from 'preact';
import { COMMANDS, ownCommands } from '../../../input/slots';
import { ToolbarButton } from '../../hud/toolbar';
import type { Screen } from '../../screen';
import { runCommands } from './commands';
import type { GameContext } from './context';
import { gameScreen } from './game-screen';
import { restartByKey } from './leaving';

export function playScreen(context: GameContext): Screen {
  const { session } = context;
  const pause = (): void => session.pause();
  const restart = (): void => restartByKey(context);
  const slot = session.mode.restartsAtOnce && ownCommands(session.loaded.game).restart;
  return gameScreen(context, {
    inputMode: 'play',
    commands: () => ({
      ...runCommands(context),
      pause,
      back: pause,
      restart,
    }),
    button: (
      <Fragment key="play">
        <ToolbarButton slot={COMMANDS.pause} label="Pause" press={pause} />
        {slot && (
          <ToolbarButton slot={slot} label="Restart" class="restart" data-kept press={restart} />
        )}
      </Fragment>
    ),
  });
}
