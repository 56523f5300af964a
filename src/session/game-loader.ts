import { effect } from '@preact/signals';
import type { Game, Presentation } from '../games/contract/game';
import { defaultShowcase, type ShowcaseSpec } from '../games/contract/showcase';
import { Job, type Work } from '../platform/pacing';
import { messageOf } from '../sim/checks';
import { defaultTuning } from '../sim/knobs';
import type { Rules } from '../sim/rules';
import type { CinematicCamera } from '../render/camera/cinematic-camera';
import type { PaintingSize } from '../render/memory/painting';
import type { Renderer } from '../render/renderer';
import type { Drawable, View } from '../render/view';
import { RunPresenter } from './run-presenter';

/** A game whose code has arrived. */
export interface GameCode {
  game: Game;
  rules: Rules;
  presentation: Presentation;
  renderer: Renderer;
}

/** A game with its scene built. */
export interface LoadedGame extends GameCode {
  view: View;
  showcase: ShowcaseSpec;
  presenter: RunPresenter;
  cinematicCamera: CinematicCamera;
}

/** The code has arrived, so the connection is not to blame. */
export class BuildError extends Error {}

/** Loads the games and the renderer that they share. Whatever has failed is tried afresh by the next call. */
export class GameLoader {
  /** Null until something has needed a picture. */
  renderer: Renderer | null = null;
  private creating: Promise<Renderer> | null = null;
  private readonly games = new Map<Game, Job<LoadedGame>>();

  constructor(
    private readonly createRenderer: () => Promise<Renderer>,
    private readonly onShake: (loaded: LoadedGame, size: number) => void,
  ) {}

  loadRenderer(): Promise<Renderer> {
    this.creating ??= this.createRenderer().then((renderer) => (this.renderer = renderer));
    this.creating.catch(() => (this.creating = null));
    return this.creating;
  }

  async download(game: Game): Promise<GameCode> {
    const [renderer, rules, presentation] = await Promise.all([
      this.loadRenderer(),
      game.loadRules(),
      game.loadPresentation(),
    ]);
    return { game, rules, presentation, renderer };
  }

  /** Fetches, builds and compiles a game, between frames. `size` is its paintings' to begin with. */
  async load(game: Game, signal: AbortSignal, size: PaintingSize = 'full'): Promise<LoadedGame> {
    const code = await this.download(game);
    const job = this.games.get(game) ?? new Job(() => this.build(code, size));
    this.games.set(game, job);
    return buildScene(job, code.renderer, signal);
  }

  private *build(code: GameCode, size: PaintingSize): Work<LoadedGame> {
    const { game, rules, presentation, renderer } = code;
    const view = yield* presentation.view(renderer);
    yield* renderer.upload(view, size);
    const showcase = { ...defaultShowcase(game.modes[0].id), ...presentation.showcase };
    const { shortcut } = showcase;
    const mode = shortcut ? showcase.mode : game.modes[0].id;
    const usual = { mode, tuning: defaultTuning(rules.knobs), loadout: [], shortcut };
    const presenter = new RunPresenter(rules, view, usual);
    const loaded = {
      ...code,
      view,
      showcase,
      presenter,
      cinematicCamera: renderer.cinematicCamera(view),
    };
    effect(() => void (view.rig.graphics = renderer.graphics));
    view.rig.onShake = (size) => this.onShake(loaded, size);
    return loaded;
  }
}

/** Runs `job` between frames and compiles its shaders, unless that has been done. */
export async function buildScene<Built extends { view: Drawable }>(
  job: Job<Built>,
  renderer: Renderer,
  signal: AbortSignal,
): Promise<Built> {
  if (job.result) return job.result;
  try {
    const built = await job.finish(signal, () => renderer.autoQuality.excuse());
    await renderer.compile(built.view);
    return built;
  } catch (cause) {
    throw new BuildError(messageOf(cause), { cause });
  }
}
