import type { VNode } from 'preact';
import { COMMANDS } from '../../../input/slots';
import type { Replay } from '../../../session/replay';
import { ToolbarButton } from '../../hud/toolbar';
import type { Screen } from '../../screen';
import { useServices } from '../../services';
import { useLive } from '../../use-live';
import { runCommands } from './commands';
import type { GameContext } from './context';
import { gameScreen } from './game-screen';

const GO_BACK = { keys: 'Press any key', pad: 'Press any button', touch: 'Tap' };

export function replayScreen(context: GameContext, replay: Replay): Screen {
  const end = (): void => context.session.endReplay();
  const watch = (): void =>
    void import('../../widgets/send-run').then(
      ({ watchOwnRun }) => watchOwnRun(context.session),
      end,
    );
  const isRecorded = Boolean(context.session.history?.tape);
  return gameScreen(context, {
    inputMode: 'guarded',
    hidesHud: true,
    commands: () => ({ ...runCommands(context), any: end, pause: isRecorded ? watch : end }),
    button: isRecorded ? (
      <ToolbarButton key="watch" slot={COMMANDS.pause} label="Watch it all" press={watch} />
    ) : undefined,
    menu: () => <ReplayBar replay={replay} end={end} />,
  });
}

function ReplayBar({ replay, end }: { replay: Replay; end: () => void }): VNode {
  const device = useServices().devices.current.value;
  const progress = useLive(() => replay.progress);
  return (
    <section class="replay" aria-label="Instant replay" onClick={end}>
      <h1>Replay</h1>
      <p>{GO_BACK[device]} to go back</p>
      <progress value={progress} aria-label="Replay" />
    </section>
  );
}
