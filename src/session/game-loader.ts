import type { Game, Show } from '../games/contract/game';
import type { HallView } from '../hall/view';
import { delay, Job, type Work } from '../platform/pacing';
import { messageOf } from '../sim/checks';
import { defaultTuning } from '../sim/knobs';
import type { Rules } from '../sim/rules';
import type { Crane } from '../render/camera/cinematic-camera';
import type { Stage } from '../render/renderer';
import type { Drawable, View } from '../render/view';
import { Projector } from './run-presenter';

/** A game whose code has arrived. */
export interface Parts {
  game: Game;
  rules: Rules;
  show: Show;
  stage: Stage;
}

/** A game with its scene built. */
export interface Machine extends Parts {
  view: View;
  projector: Projector;
  crane: Crane;
}

export interface Hall {
  view: HallView;
  stage: Stage;
}

/** The code has arrived, so the connection is not to blame. */
export class BuildError extends Error {}

/** How much longer `loadWarm` waits for the other games, once one has arrived. */
const PATIENCE_MILLISECONDS = 30_000;

/** Loads the games, the hall and the stage that they share. Whatever has failed is tried afresh by the next call. */
export class Machines {
  private stage: Promise<Stage> | null = null;
  private hall: Job<Hall> | null = null;
  private readonly games = new Map<Game, Job<Machine>>();

  constructor(
    private readonly createStage: () => Promise<Stage>,
    private readonly onShake: (machine: Machine, size: number) => void,
  ) {}

  loadStage(): Promise<Stage> {
    this.stage ??= this.createStage();
    this.stage.catch(() => (this.stage = null));
    return this.stage;
  }

  async download(game: Game): Promise<Parts> {
    const [stage, rules, show] = await Promise.all([
      this.loadStage(),
      game.loadRules(),
      game.loadShow(),
    ]);
    return { game, rules, show, stage };
  }

  /** Fetches, builds and compiles a game, between frames. */
  async load(game: Game, signal: AbortSignal): Promise<Machine> {
    const parts = await this.download(game);
    const job = this.games.get(game) ?? new Job(() => this.build(parts));
    this.games.set(game, job);
    return job.result ?? finish(job, parts.stage, signal);
  }

  /** The same for the hall's own picture. */
  async loadHall(games: readonly Game[], signal: AbortSignal): Promise<Hall> {
    const [stage, { HallView }] = await Promise.all([this.loadStage(), import('../hall/view')]);
    this.hall ??= new Job(function* () {
      const view = yield* HallView.build(stage, games);
      yield* stage.upload(view);
      return { view, stage };
    });
    return this.hall.result ?? finish(this.hall, stage, signal);
  }

  /** Those that arrive and work, each drawn once, so that a cut to it does not stall. */
  async loadWarm(games: readonly Game[], signal: AbortSignal): Promise<Machine[]> {
    const downloads = games.map((game) => this.download(game));
    await Promise.any(downloads);
    const tooLate = delay(PATIENCE_MILLISECONDS);
    const machines: Machine[] = [];
    for (const download of downloads) {
      const parts = await Promise.race([download, tooLate]).catch(() => {});
      if (!parts) continue;
      try {
        const machine = await this.load(parts.game, signal);
        await delay();
        signal.throwIfAborted();
        machine.stage.warmUp(machine.view, () => machine.projector.update(0));
        machines.push(machine);
      } catch (error) {
        signal.throwIfAborted();
        console.error(error);
      }
    }
    if (machines.length === 0) throw new BuildError('No game could be set up.');
    return machines;
  }

  private *build(parts: Parts): Work<Machine> {
    const { game, rules, show, stage } = parts;
    const view = yield* show.view(stage);
    yield* stage.upload(view);
    const { shortcut } = show.reel;
    const mode = shortcut ? show.reel.mode : game.modes[0].id;
    const usual = { mode, tuning: defaultTuning(rules.knobs), loadout: [], shortcut };
    const projector = new Projector(rules, view, usual);
    const machine = { ...parts, view, projector, crane: stage.crane(view) };
    view.rig.look = stage.look;
    view.rig.onShake = (size) => this.onShake(machine, size);
    return machine;
  }
}

async function finish<Built extends { view: Drawable }>(
  job: Job<Built>,
  stage: Stage,
  signal: AbortSignal,
): Promise<Built> {
  try {
    const built = await job.finish(signal, () => stage.governor.excuse());
    await stage.compile(built.view);
    return built;
  } catch (cause) {
    throw new BuildError(messageOf(cause), { cause });
  }
}
