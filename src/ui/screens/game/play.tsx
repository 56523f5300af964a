import { Fragment } from 'preact';
import { actionSlot, COMMANDS, ownCommands } from '../../../input/slots';
import { ToolbarButton } from '../../hud/toolbar';
import type { Screen } from '../../screen';
import { runCommands } from './commands';
import type { GameContext } from './context';
import { gameScreen } from './game-screen';
import { restartByKey } from './leaving';
import { loadStory } from './story';

/** The results' story is fetched once a run is under way, so that it does not delay the start. */
const STORY_AFTER_SECONDS = 2;

export function playScreen(context: GameContext): Screen {
  const { session } = context;
  const { game } = session.loaded;
  const { bindings, input } = context.services.devices;
  const pause = (): void => session.pause();
  const restart = (): void => restartByKey(context);
  const slot = session.mode.hasShortAttempts && ownCommands(game).restart;
  const controls = bindings.actions(game, session.mode).filter(({ isInToolbar }) => isInToolbar);
  const tap = (action: string): void => {
    session.yieldToPlayer();
    for (const isDown of [true, false]) input.change('toolbar', action, isDown, -Infinity);
  };
  let hasAsked = false;
  return gameScreen(context, {
    inputMode: 'play',
    afterAdvance() {
      if (session.run.seconds < STORY_AFTER_SECONDS || hasAsked) return;
      hasAsked = true;
      loadStory().catch(() => {});
    },
    commands: () => ({
      ...runCommands(context),
      pause,
      back: pause,
      restart,
    }),
    button: (
      <Fragment key="play">
        <ToolbarButton slot={COMMANDS.pause} label="Pause" press={pause} />
        {controls.map((control) => (
          <ToolbarButton
            key={control.action}
            slot={actionSlot(game, session.mode, control)}
            label={control.label}
            press={() => tap(control.action)}
          />
        ))}
        {slot && (
          <ToolbarButton slot={slot} label="Restart" class="restart" data-kept press={restart} />
        )}
      </Fragment>
    ),
  });
}
