// The ways into a game: by its link, from another of its stages, from an experiment, and
// through `arcade.play`.
import type { ReadonlySignal } from '@preact/signals';
import type { Hall } from '../hall/hall';
import { attachLab } from '../lab/attach';
import { enterFullscreen } from '../platform/display';
import type { GameLoader, LoadedGame } from '../session/game-loader';
import { GameSession } from '../session/game-session';
import { linkTo, readRunOptions, type RunOptions } from '../session/links';
import type { Selection } from '../session/records';
import { isChallenge } from '../session/selection';
import { tidyRunsOf } from '../session/waiting';
import type { SkillName } from '../sim/skills';
import type { Screen } from '../ui/screen';
import type { Flight, GameContext } from '../ui/screens/game/context';
import { gameScreens } from '../ui/screens/game';
import type { Services } from '../ui/services';
import type { Router, Screens } from './router';

export interface App {
  router: Router;
  services: Services;
  loader: GameLoader;
}

export function createSession(
  { router, services }: App,
  loaded: LoadedGame,
  options: RunOptions,
): GameSession {
  const { save, speaker, settings, devices, notices } = services;
  const tell = (message: string): void => notices.add(message);
  if (loaded.stage) tidyRunsOf(save, loaded, tell);
  return new GameSession(
    loaded,
    { ...options, own: loaded.stage?.own },
    {
      save,
      speaker,
      input: devices.input,
      speed: settings.speed,
      tell,
      editLink: (changes) => router.setOptions(loaded.game.id, changes),
      onPlay: () => void (settings.preferences.value.fullscreen && enterFullscreen()),
      isContextLost: () => loaded.renderer.webgl.getContext().isContextLost(),
    },
  );
}

const film: GameContext['film'] = (context, kind) =>
  void import('../film/lazy-film').then(
    ({ openFilm }) => openFilm(context, kind),
    () =>
      context.services.notices.add(
        `The ${kind} screen could not be loaded. Check your connection.`,
      ),
  );

export function screensOf(
  app: App,
  session: GameSession,
  flight: Flight | null = null,
  onOpen?: (context: GameContext) => void,
  extras?: Pick<GameContext, 'custom' | 'edit'>,
): ReadonlySignal<Screen> {
  const { services } = app;
  const loadStage: GameContext['loadStage'] = (selection, then) =>
    app.router.waitFor(changeStage(app, session, selection, then));
  return gameScreens(
    { session, services, flight, ...extras, loadStage, film, lab: attachLab(session, services) },
    onOpen,
  );
}

/** The title of the same game, set up as `from` is, but on another stage or another mode's rules. */
function changeStage(
  app: App,
  from: GameSession,
  selection: Selection,
  then: (context: GameContext) => void,
): Promise<void> {
  const { game } = from.loaded;
  const { mode, stage } = selection;
  return app.router.load({
    name: (stage && game.stages?.peek(stage)?.file.name) || game.title,
    load: (signal) => app.loader.load(game, signal, selection),
    arrive(loaded) {
      const session = createSession(app, loaded, { ...from.options, mode, stage, tuning: {} });
      session.next.follow(from.next, loaded.rules.lab?.unusedKnobs);
      session.demonstrate();
      return screensOf(app, session, null, then);
    },
  });
}

/** At its title, in `mode`. `hall` is given if that is what the player comes from. */
export function openGame(
  app: App,
  loaded: LoadedGame,
  mode: string,
  query: URLSearchParams,
  hall?: Hall,
  onOpen?: (context: GameContext) => void,
): Screens {
  const { options, problems } = readRunOptions(query, loaded.game, loaded.rules.knobs);
  const stage = loaded.stage?.id ?? null;
  const session = createSession(app, loaded, { ...options, mode, stage });
  app.router.reportLink(problems);
  if (mode !== options.mode || stage !== options.stage) session.next.setMode(mode);
  if (!isChallenge(query) && !query.has('loadout')) session.next.recallGear();
  // What a cabinet shows in the hall goes on behind its title, unless the link asks for more.
  if (String(query) !== '' || !loaded.presenter.isOnShortcut) session.demonstrate();
  return screensOf(app, session, hall?.flyInto(loaded), onOpen);
}

/** Set up as the run that is on the game's view, with its link in the address bar. */
export function sessionOfShownRun(app: App, loaded: LoadedGame): GameSession {
  const { setup, tuning } = loaded.presenter.run;
  const options = {
    mode: setup.mode,
    stage: loaded.stage?.id ?? null,
    seed: null,
    tuning: { ...tuning },
    beat: null,
    loadout: setup.loadout ?? [],
    players: setup.players,
  };
  // No link leads to an experiment's own table, so a reload goes back to the experiment.
  if (loaded.stage?.id !== null)
    app.router.setLink(linkTo(loaded.game, loaded.rules.knobs, options));
  return createSession(app, loaded, options);
}

/** The player goes on from an experiment's moment, which waits for them in the lab. */
export function openInLab(app: App, loaded: LoadedGame): void {
  const session = sessionOfShownRun(app, loaded);
  session.takeOver('placed', 'paused');
  session.assist({ isPredicting: true });
  app.services.isLabOpen.value = true;
  app.router.go(screensOf(app, session));
}

/** Straight into play. */
export function startGame(
  app: App,
  loaded: LoadedGame,
  options: RunOptions,
  bot?: SkillName,
): Screens {
  const session = createSession(app, loaded, options);
  session.startForProgram(bot);
  session.picture.titleShare = 0;
  return screensOf(app, session);
}
