// The links that carry something: a recording to watch or race, or someone's own stage. This is fetched on demand.
import { checkGame } from '../games/catalogue';
import type { Game } from '../games/contract/game';
import type { Stage } from '../games/contract/stages';
import type { LoadedGame } from '../session/game-loader';
import { withOptions } from '../session/links';
import { readLinkedStage } from '../session/own-stages';
import { selectionFor } from '../session/selection';
import { messageOf } from '../sim/checks';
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

/** One that cannot be read is reported, and the link loses the terms that were meant for it. */
async function ownStageIn(
  query: URLSearchParams,
  game: Game,
  problems: string[],
): Promise<Stage | undefined> {
  const text = query.get('custom');
  try {
    return text === null ? undefined : await readLinkedStage(game, text);
  } catch (error) {
    const noun = game.stages?.noun.toLowerCase() ?? 'stage';
    problems.push(`The link’s ${noun} cannot be opened. ${messageOf(error)}`);
    for (const name of ['seed', 'beat', 'tune']) query.delete(name);
    return undefined;
  }
}

/** For `#/watch`, or a game's link. Call the result once the old screen has let go of the picture. */
export async function loadPackedLink(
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
  const own = await ownStageIn(query, game, problems);
  const { mode, stage } = selectionFor(query, game, services.save);
  const loaded = await loader.load(game, journey.signal, { mode, stage: own ?? stage });
  return () =>
    openGame(app, loaded, mode, query, undefined, ({ session }) => {
      router.reportLink([...problems, ...router.linkProblems]);
      if (!rival) return;
      session.next.race(rival);
      router.setLink(withOptions(`#/${game.id}?${query}`, rival.source));
    });
}
