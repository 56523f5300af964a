// The commands that several of a game's screens take.
import { chime } from '../../../audio/menu-sounds';
import type { Commands } from '../../../input/commands';
import { scrubBy, step } from '../../../session/rewind';
import { TICKS_PER_SECOND } from '../../../sim/time';
import type { GameContext } from './context';
import { askToQuit, askToRestart } from './leaving';

/** The lab's key, and while it is open those that move through time. */
export function labCommands({ session, services }: GameContext): Commands {
  const { isLabOpen, speaker } = services;
  const tune = (): void => {
    isLabOpen.value = !isLabOpen.value;
    chime(speaker);
  };
  if (!isLabOpen.value) return { tune };
  return {
    tune,
    backSecond: () => scrubBy(session, -TICKS_PER_SECOND),
    onSecond: () => scrubBy(session, TICKS_PER_SECOND),
    backTick: () => scrubBy(session, -1),
    step: () => step(session),
  };
}

/** Those of every screen that shows the player's own run. */
export function runCommands(context: GameContext): Commands {
  return {
    ...labCommands(context),
    edit: context.edit,
    camera: () => context.session.cameras.next(),
    askToRestart: () => askToRestart(context),
    askToQuit: () => askToQuit(context),
  };
}
