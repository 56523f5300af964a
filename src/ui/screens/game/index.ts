import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Screen } from '../../screen';
import type { GameContext } from './context';
import { endingScreen, isStillEnding } from './ending';
import { labPauseScreen, pauseScreen } from './pause';
import { playScreen } from './play';
import { replayScreen } from './replay';
import { resultsScreen } from './results';
import { titleScreen } from './title';

function usualScreen(context: GameContext): Screen {
  const { session, services } = context;
  switch (session.phase) {
    case 'title':
      return (context.custom?.title ?? titleScreen)(context);
    case 'playing':
      return playScreen(context);
    case 'paused':
      return services.isLabOpen.value ? labPauseScreen(context) : pauseScreen(context);
    case 'over':
      if (session.replay.value) return replayScreen(context, session.replay.value);
      return isStillEnding(session) ? endingScreen(context) : resultsScreen(context);
  }
}

/** Which of a game's screens is up. It follows the session. */
export function gameScreens(
  parts: Omit<GameContext, 'open'>,
  onOpen?: (context: GameContext) => void,
): ReadonlySignal<Screen> {
  const { status, hasLeft } = parts.session;
  const opened = signal({ screen: null as Screen | null, status: status.value });
  const context: GameContext = {
    ...parts,
    open: (screen) => void (opened.value = { screen, status: status.value }),
  };
  status.subscribe(({ phase }) => {
    const { presses } = parts.services.devices;
    const { clock } = parts.session.loaded.presenter;
    if (phase === 'over') presses.noteEnd(clock.secondsOver, performance.now());
    else if (phase !== 'paused') presses.reset();
    // The flight ends as soon as play begins.
    if (phase !== 'title') parts.flight?.land();
  });
  onOpen?.(context);
  return computed(() => {
    const screen =
      (opened.value.status === status.value && opened.value.screen) || usualScreen(context);
    // It stays up while the next one loads.
    return hasLeft.value ? { ...screen, isLocked: true, inputMode: 'guarded' } : screen;
  });
}
