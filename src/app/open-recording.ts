// The ways into a recording: to watch it, or to race it. This is fetched when such a link is first followed.
import { checkGame } from '../games/catalogue';
import type { LoadedGame } from '../session/game-loader';
import { withOptions } from '../session/links';
import { selectionFor } from '../session/selection';
import type { Tape } from '../sim/tape';
import { countdownScreen } from '../ui/screens/game/countdown';
import type { Journey } from '../watch/checking';
import { openGame, screensOf, sessionOfShownRun, type App } from './open-game';
import type { Link, Screens } from './router';

/** The player goes on from the moment that is on the game's view, after a count. */
function takeOver(app: App, loaded: LoadedGame, tape: Tape): void {
  const session = sessionOfShownRun(app, loaded);
  session.takeOver('recording', 'paused', tape);
  app.router.go(screensOf(app, session, null, (context) => context.open(countdownScreen(context))));
}

/** For `#/watch`, or a game's link. Call the result once the old screen has let go of the picture. */
export async function loadRecordingLink(
  app: App,
  link: Link,
  journey: Journey,
): Promise<() => Screens> {
  const { router, services, loader } = app;
  if (link.page === 'watch') {
    const [{ loadWatching }, { recogniseDaily }] = await Promise.all([
      import('../watch/lazy-watch'),
      import('../daily/recognise'),
    ]);
    const open = await loadWatching(link, services, loader, journey);
    return () =>
      open({
        takeOver: (loaded, tape) => takeOver(app, loaded, tape),
        findContest: recogniseDaily,
      });
  }
  const game = checkGame(link.page);
  const { loadRace } = await import('../watch/lazy-race');
  const { query, rival, problems } = await loadRace(game, link.query, journey);
  const { mode, stage } = selectionFor(query, game, services.save);
  const loaded = await loader.load(game, journey.signal, { stage });
  return () =>
    openGame(app, loaded, mode, query, undefined, ({ session }) => {
      router.reportLink([...problems, ...router.linkProblems]);
      if (!rival) return;
      session.next.race(rival);
      router.setLink(withOptions(`#/${game.id}?${query}`, rival.source));
    });
}
