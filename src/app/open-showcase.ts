// The way into the showcase, and from it into a game. It is fetched when the showcase is first opened.
import { computed } from '@preact/signals';
import type { LoadedGame } from '../session/game-loader';
import { followShowcaseLink } from '../showcase/link';
import { loadPlaylist } from '../showcase/playlist';
import { showcaseScreen } from '../showcase/screen';
import { Showcase } from '../showcase/showcase';
import type { Screen } from '../ui/screen';
import '../ui/styles/showcase.css';
import { screensOf, sessionOfShownRun, type App } from './open-game';

/** The player goes on with the run that is on the game's view. When they walk away, the tour at `link` returns. */
function takeOver(app: App, loaded: LoadedGame, link: string): void {
  const session = sessionOfShownRun(app, loaded);
  session.next.borrowedTuning = session.options.tuning;
  session.takeOver();
  const screens = screensOf(app, session);
  app.router.go(computed(() => ({ ...screens.value, tourLink: link })));
}

export async function loadShowcase(
  app: App,
  asked: string,
  signal: AbortSignal,
): Promise<() => Screen> {
  const { router, services, loader } = app;
  const { link, options, problems } = followShowcaseLink(asked);
  if (location.hash === asked) router.setLink(link);
  const playlist = await loadPlaylist(options.games, loader, signal);
  const tour = await Showcase.open(playlist, services.speaker, signal, options.seconds);
  return () => {
    router.reportLink(problems);
    return showcaseScreen(tour.begin(), options, () => takeOver(app, tour.loaded, link));
  };
}
