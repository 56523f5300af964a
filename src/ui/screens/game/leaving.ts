// Restart and Quit, which ask first whenever they would end a run that has points to keep.
import { ownCommands } from '../../../input/slots';
import type { GameSession } from '../../../session/game-session';
import type { GameContext } from './context';
import { questionScreen, type Question } from './question';

/** A rewound run may have its points ahead of it, and in a game of turns they may be another player's. */
function hasAnythingToLose({ isInProgress, isRewound, run, mode }: GameSession): boolean {
  if (mode.hasShortAttempts && run.seconds < (mode.asksAfter ?? Infinity)) return false;
  const { score, against = 0 } = run.rules.summary(run.state);
  return isInProgress && (score > 0 || against > 0 || isRewound || Boolean(run.setup.players));
}

function fateOf({ unranked, mode }: GameSession): string {
  if (unranked) return 'This run would end here. It is unranked, so its score is not kept.';
  return mode.hasShortAttempts
    ? 'This run would end here.'
    : 'This run would end here, and count with the score that it has earned.';
}

function ask(
  context: GameContext,
  verb: string,
  act: () => void,
  again?: Pick<Question, 'text' | 'commands'>,
): void {
  const { session } = context;
  if (!hasAnythingToLose(session)) return act();
  const wasPlaying = session.phase === 'playing';
  const fate = fateOf(session);
  session.pause();
  context.open(
    questionScreen(context, {
      title: `${verb}?`,
      text: again ? `${fate} ${again.text}` : fate,
      refusal: wasPlaying ? 'Keep playing' : 'Cancel',
      answer: verb,
      act,
      refuse: wasPlaying ? () => session.resume() : undefined,
      commands: again?.commands,
    }),
  );
}

export function askToQuit(context: GameContext): void {
  ask(context, 'Quit', () => context.session.quit());
}

export function askToRestart(context: GameContext): void {
  ask(context, 'Restart', () => context.session.start());
}

/** The game's own restart key also answers the question that it asks. */
export function restartByKey(context: GameContext): void {
  const { session, services } = context;
  const restart = (): void => session.start();
  const slot = ownCommands(session.loaded.game).restart;
  const key = slot && services.devices.labelOf(slot);
  const text = `Press ${key ?? 'it'} again to restart.`;
  ask(context, 'Restart', restart, { text, commands: { restart } });
}
