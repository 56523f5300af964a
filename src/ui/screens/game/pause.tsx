import type { VNode } from 'preact';
import type { Commands } from '../../../input/commands';
import { COMMANDS } from '../../../input/slots';
import { isKiosk } from '../../../platform/kiosk';
import { scrubTo } from '../../../session/rewind';
import { ToolbarButton } from '../../hud/toolbar';
import type { Screen } from '../../screen';
import { ControlsHelp } from '../../widgets/controls-help';
import { Menu } from '../../widgets/menu';
import { runCommands } from './commands';
import type { GameContext } from './context';
import { gameScreen } from './game-screen';
import { askToQuit, askToRestart, restartByKey } from './leaving';

function pauseCommands(context: GameContext): Commands {
  const { session } = context;
  return {
    ...runCommands(context),
    pause: () => session.resume(),
    back: () => (session.isRewound ? scrubTo(session, Infinity) : session.resume()),
    restart: () => restartByKey(context),
  };
}

export function pauseScreen(context: GameContext): Screen {
  // A flipper or a step that comes too late must not take Enter away from Resume.
  const { confirm, up, down } = context.services.navigator.menu;
  return gameScreen(context, {
    isStill: true,
    commands: () => ({ ...pauseCommands(context), confirm, up, down }),
    menu: () => <PauseMenu context={context} />,
  });
}

/** With the lab open no menu covers the game, and the arrows are free to bend the prediction. */
export function labPauseScreen(context: GameContext): Screen {
  const { session } = context;
  const resume = (): void => session.resume();
  return gameScreen(context, {
    inputMode: 'preview',
    isStill: true,
    commands: () => ({
      ...pauseCommands(context),
      confirm: resume,
      photo: () => context.film(context, 'photo'),
    }),
    button: <ToolbarButton key="resume" slot={COMMANDS.pause} label="Resume" press={resume} />,
  });
}

function PauseMenu({ context }: { context: GameContext }): VNode {
  const { session } = context;
  const { game, presentation } = session.loaded;
  const { isRewound } = session;
  return (
    <div class="veil pause">
      <section class="panel" role="dialog" aria-labelledby="pause-heading">
        <h1 id="pause-heading">Paused</h1>
        <Menu>
          <button onClick={() => session.resume()}>
            {isRewound ? 'Play from here' : 'Resume'}
          </button>
          {isRewound && <button onClick={() => scrubTo(session, Infinity)}>Back to now</button>}
          <button class="minor" onClick={() => askToRestart(context)}>
            Restart
          </button>
          <button class="minor" onClick={() => askToQuit(context)}>
            Quit
          </button>
          <button class="minor" onClick={() => context.film(context, 'photo')}>
            Photo
          </button>
          {!isKiosk() && (
            <a class="minor" href="#/settings">
              Settings
            </a>
          )}
        </Menu>
        <ControlsHelp game={game} mode={session.mode} own={presentation.controls} />
      </section>
      {presentation.widgets?.aside?.(session.mode)}
    </div>
  );
}
