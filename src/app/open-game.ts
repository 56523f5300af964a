// The three ways into a game: by its link, from the showcase, and through `arcade.play`.
import { computed, type ReadonlySignal } from '@preact/signals';
import type { Hall } from '../hall/hall';
import { attachLab } from '../lab/attach';
import { enterFullscreen } from '../platform/display';
import type { LoadedGame } from '../session/game-loader';
import { GameSession } from '../session/game-session';
import { readRunOptions, type RunOptions } from '../session/links';
import type { SkillName } from '../sim/skills';
import type { Screen } from '../ui/screen';
import type { Flight } from '../ui/screens/game/context';
import { gameScreens } from '../ui/screens/game';
import type { Services } from '../ui/services';
import { IdleWatch } from './idle-watch';
import type { Router, Screens } from './router';

function createSession(
  router: Router,
  services: Services,
  loaded: LoadedGame,
  options: RunOptions,
): GameSession {
  const { save, speaker, settings, devices, notices } = services;
  return new GameSession(loaded, options, {
    save,
    speaker,
    input: devices.input,
    speed: settings.speed,
    tell: (message) => notices.add(message),
    editLink: (changes) => router.setOptions(loaded.game.id, changes),
    onPlay: () => void (settings.preferences.value.fullscreen && enterFullscreen()),
    isContextLost: () => loaded.renderer.webgl.getContext().isContextLost(),
  });
}

function screensOf(
  session: GameSession,
  services: Services,
  flight: Flight | null = null,
): ReadonlySignal<Screen> {
  return gameScreens({ session, services, flight, lab: attachLab(session, services) });
}

/** At its title. `hall` is given if that is what the player comes from. */
export function openGame(
  router: Router,
  services: Services,
  loaded: LoadedGame,
  query: URLSearchParams,
  hall?: Hall,
): Screens {
  const { options, problems } = readRunOptions(query, loaded.game, loaded.rules.knobs);
  const session = createSession(router, services, loaded, options);
  router.reportLink(problems);
  // A challenge is played on its own terms, even where it leaves them at their defaults.
  const isChallenge = query.has('seed') || query.has('beat');
  if (!isChallenge && !query.has('mode')) session.next.recallMode();
  if (!isChallenge && !query.has('loadout')) session.next.recallGear();
  // What a cabinet shows in the hall goes on behind its title, unless the link asks for more.
  if (String(query) !== '' || !loaded.presenter.isOnShortcut) session.demonstrate();
  return screensOf(session, services, hall?.flyInto(loaded));
}

/** The player goes on with the run that is on the game's view. When they walk away, the tour returns. */
export function takeOver(router: Router, services: Services, loaded: LoadedGame): void {
  const { setup, tuning } = loaded.presenter.run;
  const options = { mode: setup.mode, seed: null, tuning: { ...tuning }, beat: null, loadout: [] };
  router.setLink(`#/${loaded.game.id}?mode=${setup.mode}`);
  const session = createSession(router, services, loaded, options);
  session.takeOver();
  session.next.publishTuning();
  const screens = screensOf(session, services);
  const idle = new IdleWatch(() => {
    if (!router.isAtRest) return;
    // Only a ranked run is worth coming back for.
    if (session.isInProgress && session.unranked) session.quit();
    services.isLabOpen.value = false;
    location.assign('#/showcase');
  });
  router.go(
    computed(() => idle.watch({ ...screens.value, wrapCover: (page) => idle.watch(page) })),
  );
}

/** Straight into play. */
export function startGame(
  router: Router,
  services: Services,
  loaded: LoadedGame,
  options: RunOptions,
  bot?: SkillName,
): Screens {
  const session = createSession(router, services, loaded, options);
  session.startForProgram(bot);
  session.titleShare = 0;
  return screensOf(session, services);
}
