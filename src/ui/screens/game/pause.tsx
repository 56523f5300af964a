import type { VNode } from 'preact';
import { MENU_SOUNDS } from '../../../audio/menu-sounds';
import type { Commands } from '../../../input/commands';
import { COMMANDS, ownCommands } from '../../../input/slots';
import type { GameSession } from '../../../session/game-session';
import { scrubTo } from '../../../session/rewind';
import { ToolbarButton } from '../../hud/toolbar';
import type { Screen } from '../../screen';
import { useServices } from '../../services';
import { ControlsHelp } from '../../widgets/controls-help';
import { Keys } from '../../widgets/keys';
import { Menu } from '../../widgets/menu';
import { runCommands } from './commands';
import type { GameContext } from './context';
import { gameScreen } from './game-screen';

function pauseCommands(context: GameContext): Commands {
  const { session } = context;
  return {
    ...runCommands(context),
    pause: () => session.resume(),
    back: () => (session.isRewound ? scrubTo(session, Infinity) : session.resume()),
    restart: () => askToRestart(context),
  };
}

/** The restart key. Where it would throw points away, the first press only asks. */
export function askToRestart(context: GameContext): void {
  const { session, services } = context;
  if (session.run.rules.summary(session.run.state).score <= 0) return session.start();
  services.speaker.play(MENU_SOUNDS.pause);
  session.setPhase('paused');
  context.open(pauseScreen(context, true));
}

export function pauseScreen(context: GameContext, isAsking = false): Screen {
  const { session } = context;
  // A flipper or a step that comes too late must not take Enter away from Resume.
  const { confirm, up, down } = context.services.navigator.menu;
  const answer = isAsking && { restart: () => session.start() };
  return gameScreen(context, {
    isStill: true,
    commands: () => ({ ...pauseCommands(context), confirm, up, down, ...answer }),
    menu: () => <PauseMenu session={session} isAsking={isAsking} />,
  });
}

/** With the lab open no menu covers the game, and the arrows are free to bend the prediction. */
export function labPauseScreen(context: GameContext): Screen {
  const { session } = context;
  const resume = (): void => session.resume();
  return gameScreen(context, {
    inputMode: 'preview',
    isStill: true,
    commands: () => ({ ...pauseCommands(context), confirm: resume }),
    button: <ToolbarButton key="resume" slot={COMMANDS.pause} label="Resume" press={resume} />,
  });
}

function PauseMenu({ session, isAsking }: { session: GameSession; isAsking: boolean }): VNode {
  const { bindings } = useServices().devices;
  const { game, presentation } = session.loaded;
  const { restart } = ownCommands(game);
  const { isRewound } = session;
  return (
    <div class="veil pause">
      <section class="panel" role="dialog" aria-labelledby="pause-heading">
        <h1 id="pause-heading">{isAsking ? 'Restart?' : 'Paused'}</h1>
        {isAsking && restart && (
          <p>
            Press <Keys inputs={bindings.of(restart)} /> again to restart and lose your points.
          </p>
        )}
        <Menu>
          <button onClick={() => session.resume()}>
            {isRewound ? 'Play from here' : 'Resume'}
          </button>
          {isRewound && <button onClick={() => scrubTo(session, Infinity)}>Back to now</button>}
          <button class="minor" onClick={() => session.start()}>
            Restart
          </button>
          <button class="minor" onClick={() => session.quit()}>
            Quit
          </button>
          <a class="minor" href="#/settings">
            Settings
          </a>
        </Menu>
        {!isAsking && <ControlsHelp game={game} mode={session.mode} />}
      </section>
      {!isAsking && presentation.widgets?.aside?.(session.mode)}
    </div>
  );
}
