// The arcade's pages, and how each puts its screen up.
import { CATALOGUE, checkGame } from '../games/catalogue';
import type { Game } from '../games/contract/game';
import { HallLoader } from '../hall/hall-loader';
import type { Hall } from '../hall/hall';
import { isKiosk } from '../platform/kiosk';
import type { GameLoader } from '../session/game-loader';
import { selectionFor } from '../session/selection';
import { tidyWaitingRuns } from '../session/waiting';
import { messageOf } from '../sim/checks';
import type { Screen } from '../ui/screen';
import { settingsScreen, statsScreen, type PageScreen } from '../ui/screens/pages';
import type { Services } from '../ui/services';
import { openGame, openInLab } from './open-game';
import type { Route } from './router';

export function createRoutes(services: Services, loader: GameLoader): Route {
  const hallLoader = new HallLoader(CATALOGUE, loader, services.speaker);
  /** So that a game which is opened from the hall can be flown into. */
  const halls = new WeakMap<Screen, Hall>();

  const hall: Route = (router) =>
    router.load({
      name: 'The hall',
      isHall: true,
      load: (signal) => Promise.all([hallLoader.load(signal), import('../daily/hall-card')]),
      arrive([{ hall: built, hallScreen }, { DailyCard }], stay) {
        const screen = hallScreen(built, services, DailyCard);
        // The hall gets a whole idle minute, even after a bot's run that nobody touched.
        services.navigator.noteActivity();
        built.open(router.screen.value, services.save, stay);
        halls.set(screen, built);
        return screen;
      },
    });

  const showcase: Route = (router) =>
    router.load({
      name: 'The showcase',
      async load(signal) {
        const { hash } = location;
        const { loadShowcase } = await import('./open-showcase');
        return loadShowcase({ router, services, loader }, hash, signal);
      },
      arrive: (open) => open(),
    });

  const experiments: Route = (router, link) =>
    router.load({
      name: link.query.has('id') ? 'The experiment' : 'The list',
      async load(signal) {
        const { loadExperiments } = await import('../experiments/lazy-experiments');
        return loadExperiments(link, services, loader, signal);
      },
      arrive({ problems, open }, stay) {
        router.reportLink(problems);
        return open(stay, (loaded) => openInLab({ router, services, loader }, loaded));
      },
    });

  const daily: Route = (router, { query }) =>
    router.load({
      name: 'The daily challenge',
      async load(signal, show) {
        const { loadDaily } = await import('./open-daily');
        return loadDaily({ router, services, loader }, query, { signal, show });
      },
      arrive: (open) => open(),
    });

  const editor: Route = (router, { query }) =>
    router.load({
      name: 'The editor',
      async load(signal) {
        const { loadEditor } = await import('./open-editor');
        return loadEditor({ router, services, loader }, query, signal);
      },
      arrive: (open) => open(),
    });

  /** A link that carries a recording to watch or race, or someone's own stage. */
  const packed: Route = (router, link) =>
    router.load({
      name: link.query.has('custom') ? 'The link' : 'The recording',
      async load(signal, show) {
        const { loadPackedLink } = await import('./open-packed');
        return loadPackedLink({ router, services, loader }, link, { signal, show });
      },
      arrive: (open) => open(),
    });

  /** A game that was on screen waits under the page, paused. */
  const page =
    (screenOf: PageScreen): Route =>
    (router, { from }) => {
      const { session, mayReload } = router.underlying;
      const link = router.coveredLink ?? from;
      if (!session || session.hasLeft.value || !link) return router.go(screenOf(services));
      const screen = screenOf(services, { link, game: session.loaded.game });
      router.cover({ ...screen, mayReload: mayReload && screen.mayReload }, link);
    };

  const unlessKiosk =
    (route: Route): Route =>
    (router, link) => {
      if (!isKiosk()) return route(router, link);
      router.reportLink([`This is a kiosk, so it has no ${link.page}.`]);
      return hall(router, link);
    };

  /** By what follows `#/`. Any other page is a game's id. */
  const pages: Record<string, Route> = {
    '': hall,
    showcase,
    experiments,
    daily,
    editor: unlessKiosk(editor),
    watch: packed,
    stats: page(statsScreen),
    settings: unlessKiosk(page(settingsScreen)),
  };

  return (router, link) => {
    services.save.refresh();
    tidyWaitingRuns(services.save, (message) => services.notices.add(message));
    const route = Object.hasOwn(pages, link.page) && pages[link.page];
    if (route) return route(router, link);
    let game: Game;
    try {
      game = checkGame(link.page);
    } catch (error) {
      router.reportLink([messageOf(error)]);
      return hall(router, link);
    }
    if (['run', 'kept', 'custom'].some((name) => link.query.has(name))) return packed(router, link);
    const { mode, stage } = selectionFor(link.query, game, services.save);
    return router.load({
      name: game.title,
      load: (signal) => loader.load(game, signal, { mode, stage }),
      arrive: (loaded) =>
        openGame(
          { router, services, loader },
          loaded,
          mode,
          link.query,
          halls.get(router.screen.value),
        ),
    });
  };
}
