import { COMMANDS } from '../../../input/slots';
import { HudOverlay } from '../../hud/hud';
import { ToolbarButton } from '../../hud/toolbar';
import type { Screen } from '../../screen';
import type { GameContext } from './context';
import { GameLayout, gameScreen, runCommands } from './game-screen';
import { askToRestart } from './pause';

export function playScreen(context: GameContext): Screen {
  const { session } = context;
  const pause = (): void => session.pause();
  const screen: Screen = {
    ...gameScreen(context),
    inputMode: 'play',
    commands: () => ({
      ...runCommands(context),
      pause,
      back: pause,
      restart: () => askToRestart(context),
    }),
    render: () => (
      <GameLayout
        context={context}
        screen={screen}
        hasHiddenHeading
        button={<ToolbarButton slot={COMMANDS.pause} label="Pause" press={pause} />}
        hud={<HudOverlay session={session} showsPrompt />}
      />
    ),
  };
  return screen;
}
