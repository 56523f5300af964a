// The way into a daily challenge. All of it is fetched when its link is first followed.
import { contestFor } from '../daily/contest';
import { today } from '../daily/dates';
import { readDailyLink, TODAY_LINK } from '../daily/links';
import { dailyParts } from '../daily/parts';
import { loadDailyRace } from '../daily/race';
import { everySecond } from '../daily/use-today';
import { checkGame } from '../games/catalogue';
import type { GameSession } from '../session/game-session';
import { splitLink } from '../session/links';
import type { Journey } from '../watch/checking';
import { createSession, screensOf, type App } from './open-game';
import type { Router, Screens } from './router';

/** At midnight a title moves on to the new day. A run stays on its own, which the address then names for a reload. */
function followMidnight(router: Router, session: GameSession, date: string): void {
  const { page, query } = splitLink(location.hash);
  if (today() === date || page !== 'daily' || query.has('date') || !router.isAtRest) return;
  router.setOptions(page, { date });
  if (session.phase === 'title') location.replace(TODAY_LINK);
}

/** Loads the day's game. Call the result once the old screen has let go of the picture. */
export async function loadDaily(
  app: App,
  query: URLSearchParams,
  journey: Journey,
): Promise<() => Screens> {
  const { router, loader } = app;
  const { signal } = journey;
  const { daily, beat, hasBadDate, problems } = readDailyLink(query, today());
  const { game, mode, stage } = daily.twist;
  const hasRun = !hasBadDate && (query.has('run') || query.has('kept'));
  const race = hasRun ? await loadDailyRace(daily, query, journey) : null;
  const loaded = await loader.load(checkGame(game), signal, { mode, stage });
  return () => {
    const contest = contestFor(daily, loaded.rules.knobs);
    const session = createSession(app, loaded, { ...contest.terms, beat });
    session.next.contest = contest;
    if (race?.rival) session.next.race(race.rival);
    session.demonstrate();
    router.reportLink([...problems, ...(race?.problems ?? [])]);
    if (hasBadDate) router.setLink(TODAY_LINK);
    signal.addEventListener(
      'abort',
      everySecond(() => followMidnight(router, session, daily.date)),
    );
    return screensOf(app, session, null, undefined, { custom: dailyParts(session, daily) });
  };
}
