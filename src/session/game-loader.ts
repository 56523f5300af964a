import type { Game, Presentation } from '../games/contract/game';
import type { HallView } from '../hall/view';
import { delay, Job, type Work } from '../platform/pacing';
import { messageOf } from '../sim/checks';
import { defaultTuning } from '../sim/knobs';
import type { Rules } from '../sim/rules';
import type { CinematicCamera } from '../render/camera/cinematic-camera';
import type { Renderer } from '../render/renderer';
import type { Drawable, View } from '../render/view';
import { RunPresenter } from './run-presenter';

/** A game whose code has arrived. */
export interface Parts {
  game: Game;
  rules: Rules;
  presentation: Presentation;
  renderer: Renderer;
}

/** A game with its scene built. */
export interface LoadedGame extends Parts {
  view: View;
  presenter: RunPresenter;
  cinematicCamera: CinematicCamera;
}

export interface LoadedHall {
  view: HallView;
  renderer: Renderer;
}

/** The code has arrived, so the connection is not to blame. */
export class BuildError extends Error {}

/** How much longer `loadWarm` waits for the other games, once one has arrived. */
const PATIENCE_MILLISECONDS = 30_000;

/** Loads the games, the hall and the renderer that they share. Whatever has failed is tried afresh by the next call. */
export class GameLoader {
  private renderer: Promise<Renderer> | null = null;
  private hall: Job<LoadedHall> | null = null;
  private readonly games = new Map<Game, Job<LoadedGame>>();

  constructor(
    private readonly createRenderer: () => Promise<Renderer>,
    private readonly onShake: (loaded: LoadedGame, size: number) => void,
  ) {}

  loadRenderer(): Promise<Renderer> {
    this.renderer ??= this.createRenderer();
    this.renderer.catch(() => (this.renderer = null));
    return this.renderer;
  }

  async download(game: Game): Promise<Parts> {
    const [renderer, rules, presentation] = await Promise.all([
      this.loadRenderer(),
      game.loadRules(),
      game.loadPresentation(),
    ]);
    return { game, rules, presentation, renderer };
  }

  /** Fetches, builds and compiles a game, between frames. */
  async load(game: Game, signal: AbortSignal): Promise<LoadedGame> {
    const parts = await this.download(game);
    const job = this.games.get(game) ?? new Job(() => this.build(parts));
    this.games.set(game, job);
    return job.result ?? finish(job, parts.renderer, signal);
  }

  /** The same for the hall's own picture. */
  async loadHall(games: readonly Game[], signal: AbortSignal): Promise<LoadedHall> {
    const [renderer, { HallView }] = await Promise.all([
      this.loadRenderer(),
      import('../hall/view'),
    ]);
    this.hall ??= new Job(function* () {
      const view = yield* HallView.build(renderer, games);
      yield* renderer.upload(view);
      return { view, renderer };
    });
    return this.hall.result ?? finish(this.hall, renderer, signal);
  }

  /** Those that arrive and work, each drawn once, so that a cut to it does not stall. */
  async loadWarm(games: readonly Game[], signal: AbortSignal): Promise<LoadedGame[]> {
    const downloads = games.map((game) => this.download(game));
    await Promise.any(downloads);
    const tooLate = delay(PATIENCE_MILLISECONDS);
    const loadedGames: LoadedGame[] = [];
    for (const download of downloads) {
      const parts = await Promise.race([download, tooLate]).catch(() => {});
      if (!parts) continue;
      try {
        const loaded = await this.load(parts.game, signal);
        await delay();
        signal.throwIfAborted();
        loaded.renderer.warmUp(loaded.view, () => loaded.presenter.update(0));
        loadedGames.push(loaded);
      } catch (error) {
        signal.throwIfAborted();
        console.error(error);
      }
    }
    if (loadedGames.length === 0) throw new BuildError('No game could be set up.');
    return loadedGames;
  }

  private *build(parts: Parts): Work<LoadedGame> {
    const { game, rules, presentation, renderer } = parts;
    const view = yield* presentation.view(renderer);
    yield* renderer.upload(view);
    const { shortcut } = presentation.showcase;
    const mode = shortcut ? presentation.showcase.mode : game.modes[0].id;
    const usual = { mode, tuning: defaultTuning(rules.knobs), loadout: [], shortcut };
    const presenter = new RunPresenter(rules, view, usual);
    const loaded = { ...parts, view, presenter, cinematicCamera: renderer.cinematicCamera(view) };
    view.rig.graphics = renderer.graphics;
    view.rig.onShake = (size) => this.onShake(loaded, size);
    return loaded;
  }
}

async function finish<Built extends { view: Drawable }>(
  job: Job<Built>,
  renderer: Renderer,
  signal: AbortSignal,
): Promise<Built> {
  try {
    const built = await job.finish(signal, () => renderer.autoQuality.excuse());
    await renderer.compile(built.view);
    return built;
  } catch (cause) {
    throw new BuildError(messageOf(cause), { cause });
  }
}
