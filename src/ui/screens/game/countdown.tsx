import { signal } from '@preact/signals';
import { chime } from '../../../audio/menu-sounds';
import { COMMANDS } from '../../../input/slots';
import { ToolbarButton } from '../../hud/toolbar';
import type { Screen } from '../../screen';
import { runCommands } from './commands';
import type { GameContext } from './context';
import { gameScreen } from './game-screen';

const COUNT = 3;
const SECONDS_A_COUNT = 0.8;

/** A continued run stands still while the player finds their place, and then resumes. */
export function countdownScreen(context: GameContext): Screen {
  const { session, services } = context;
  const count = signal(COUNT);
  let left = COUNT;
  const pause = (): void => context.open(null);
  return gameScreen(context, {
    inputMode: 'guarded',
    isCountingDown: true,
    commands: () => ({ ...runCommands(context), pause, back: pause }),
    interrupt: pause,
    suspend: pause,
    afterAdvance(seconds) {
      left -= seconds / SECONDS_A_COUNT;
      if (left <= 0) return session.resume();
      if (Math.ceil(left) !== count.value) chime(services.speaker);
      count.value = Math.ceil(left);
    },
    button: <ToolbarButton key="pause" slot={COMMANDS.pause} label="Pause" press={pause} />,
    menu: () => (
      <p class="resuming" role="status">
        <span key={count.value}>{count.value}</span>
      </p>
    ),
  });
}
