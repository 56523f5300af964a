import type { Game, Show } from '../games/game';
import { betweenFrames, delay, type Work } from '../platform/pacing';
import { defaultTuning } from '../sim/knobs';
import type { Rules } from '../sim/rules';
import type { Crane } from '../stage/crane';
import type { Stage } from '../stage/stage';
import type { View } from '../stage/view';
import { Projector } from './projector';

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

/** How much longer `loadWarm` waits for the other games, once one has arrived. */
const PATIENCE_MILLISECONDS = 30_000;

/** Loads each game, and the stage that they share. Whatever has failed is tried afresh by the next call. */
export class Machines {
  private stage: Promise<Stage> | null = null;
  private readonly built = new Map<Game, Machine>();
  private readonly unfinished = new Map<Game, Work<Machine>>();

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

  /** Fetches, builds and compiles a game, between frames. An aborted build goes on at the next call. */
  async load(game: Game, signal: AbortSignal): Promise<Machine> {
    const parts = await this.download(game);
    const built = this.built.get(game);
    if (built) return built;
    const work = this.unfinished.get(game) ?? this.build(parts);
    this.unfinished.set(game, work);
    const { stage } = parts;
    const machine = await betweenFrames(work, signal, () => stage.governor.excuse());
    await stage.compile(machine.view);
    return machine;
  }

  /** Those that arrive, each with its shaders compiled, so that a cut to it does not stall. */
  async loadWarm(games: readonly Game[], signal: AbortSignal): Promise<Machine[]> {
    const downloads = games.map((game) => this.download(game));
    await Promise.any(downloads);
    const tooLate = delay(PATIENCE_MILLISECONDS);
    const machines: Machine[] = [];
    for (const download of downloads) {
      const parts = await Promise.race([download, tooLate]).catch(() => {});
      if (!parts) continue;
      const machine = await this.load(parts.game, signal);
      await delay();
      signal.throwIfAborted();
      machine.stage.warmUp(machine.view, () => machine.projector.update(0));
      machines.push(machine);
    }
    return machines;
  }

  private *build(parts: Parts): Work<Machine> {
    const { game, rules, show, stage } = parts;
    try {
      const view = yield* show.view(stage);
      yield* stage.upload(view);
      const { shortcut } = show.reel;
      const mode = shortcut ? show.reel.mode : game.modes[0].id;
      const usual = { mode, tuning: defaultTuning(rules.knobs), loadout: [], shortcut };
      const projector = new Projector(rules, view, usual);
      const machine = { ...parts, view, projector, crane: stage.crane(view) };
      view.rig.look = stage.look;
      view.rig.onShake = (size) => this.onShake(machine, size);
      this.built.set(game, machine);
      return machine;
    } finally {
      this.unfinished.delete(game);
    }
  }
}
