import { effect } from '@preact/signals';
import {
  defaultStage,
  ownMode,
  type Game,
  type Mode,
  type Presentation,
} from '../games/contract/game';
import { defaultShowcase, type ShowcaseSpec } from '../games/contract/showcase';
import { StageError, type Stage } from '../games/contract/stages';
import { Job, type Work } from '../platform/pacing';
import { messageOf } from '../sim/checks';
import { isSameData } from '../sim/data';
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
  /** What the rules and the presentation are made from. Null for the modes without stages. */
  stage: Stage | null;
  /** Set if they are one mode's own. */
  ownMode?: Mode;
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
  /** Aborts when another stage has taken its place. It must not be drawn after that. */
  lifetime: AbortSignal;
}

/** What a game is called on the stage that is loaded. */
export function titleOf({ game, presentation }: GameCode): string {
  return presentation.title ?? game.title;
}

export function pitchOf({ game, stage, ownMode: mode }: GameCode): string {
  if (stage && stage.id !== defaultStage(game)) return stage.file.summary;
  return mode?.pitch ?? game.pitch;
}

interface Build {
  code: GameCode;
  job: Job<LoadedGame>;
  lifetime: AbortController;
}

interface LoadOptions {
  /** The game's default, if it is left out. */
  stage?: string | Stage | null;
  /** It matters only where there is no stage. */
  mode?: string;
  /** Its paintings', to begin with. */
  size?: PaintingSize;
  /** For a tour of several stages. The next load without it drops them. */
  keepsOthers?: boolean;
}

/** The code has arrived, so the connection is not to blame. */
export class BuildError extends Error {}

/** Loads the games and the renderer that they share. Whatever has failed is tried afresh by the next call. */
export class GameLoader {
  /** Null until something has needed a picture. */
  renderer: Renderer | null = null;
  private creating: Promise<Renderer> | null = null;
  private readonly builds = new Map<Game, Set<Build>>();

  constructor(
    private readonly createRenderer: () => Promise<Renderer>,
    private readonly onShake: (loaded: LoadedGame, size: number) => void,
  ) {}

  loadRenderer(): Promise<Renderer> {
    this.creating ??= this.createRenderer().then((renderer) => (this.renderer = renderer));
    this.creating.catch(() => (this.creating = null));
    return this.creating;
  }

  async download(
    game: Game,
    wanted: LoadOptions['stage'] = defaultStage(game),
    mode?: string,
  ): Promise<GameCode> {
    // Making a stage's rules again would take a frame.
    for (const { code } of this.builds.get(game) ?? []) if (isFor(code, wanted, mode)) return code;
    const [renderer, stage = null, rules, presentation] = await Promise.all([
      this.loadRenderer(),
      wanted === null ? null : game.stages?.load(wanted),
      game.loadRules(wanted, mode),
      game.loadPresentation(wanted, mode),
    ]).catch((cause: unknown) => {
      throw cause instanceof StageError ? new BuildError(cause.message, { cause }) : cause;
    });
    const own = stage ? undefined : ownMode(game, mode);
    return { game, stage, ownMode: own, rules, presentation, renderer };
  }

  /**
   * Fetches, builds and compiles a game, between frames. It keeps the default and the latest other stage or
   * mode, so the caller must put the result on screen at once.
   */
  async load(game: Game, signal: AbortSignal, options: LoadOptions = {}): Promise<LoadedGame> {
    const code = await this.download(game, options.stage, options.mode);
    const builds = this.builds.get(game) ?? new Set();
    const build =
      [...builds].find((each) => isFor(each.code, code.stage, options.mode)) ??
      this.plan(code, options);
    this.builds.set(game, builds.add(build));
    const loaded = await buildScene(build.job, code.renderer, signal);
    if (signal.aborted || options.keepsOthers) return loaded;
    builds.delete(build);
    const others = [...builds.add(build)].filter((each) => !isFor(each.code, defaultStage(game)));
    for (const other of others.slice(0, -1)) {
      builds.delete(other);
      other.lifetime.abort();
    }
    return loaded;
  }

  private plan(code: GameCode, { size = 'full' }: LoadOptions): Build {
    const lifetime = new AbortController();
    const job = new Job(() => this.build(code, size, lifetime.signal));
    return { code, job, lifetime };
  }

  private *build(code: GameCode, size: PaintingSize, lifetime: AbortSignal): Work<LoadedGame> {
    const { presentation, renderer } = code;
    const view = yield* presentation.view(renderer);
    lifetime.addEventListener('abort', () => renderer.memory.release(view));
    yield* renderer.upload(view, size);
    return this.withView(code, view, lifetime);
  }

  /** Makes a game ready to play on a view that has been built, and that its owner will release. */
  withView(code: GameCode, view: View, lifetime: AbortSignal): LoadedGame {
    const { game, stage, rules, presentation, renderer } = code;
    const first =
      code.ownMode ??
      game.modes.find(({ hasStages, own }) => !own && !hasStages === !stage) ??
      game.modes[0];
    const showcase = { ...defaultShowcase(first.id), ...presentation.showcase };
    const { shortcut } = showcase;
    const mode = shortcut ? showcase.mode : first.id;
    const usual = { mode, tuning: defaultTuning(rules.knobs), loadout: [], shortcut };
    const presenter = new RunPresenter(rules, view, usual);
    const loaded = {
      ...code,
      view,
      showcase,
      presenter,
      cinematicCamera: renderer.cinematicCamera(view),
      lifetime,
    };
    const stopFollowing = effect(() => void (view.rig.graphics = renderer.graphics));
    lifetime.addEventListener('abort', () => stopFollowing());
    view.rig.onShake = (size) => this.onShake(loaded, size);
    return loaded;
  }
}

/** Whether `code` is what plays a stage, or a mode that has none. */
export function isFor(code: GameCode, wanted: string | Stage | null, mode?: string): boolean {
  const { game, stage } = code;
  if (wanted === null) return !stage && code.ownMode === ownMode(game, mode);
  if (typeof wanted === 'string') return stage?.id === wanted;
  // Someone's own file has no id, and is known by its contents.
  return stage?.id === wanted.id && isSameData([stage.file, stage.own], [wanted.file, wanted.own]);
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
