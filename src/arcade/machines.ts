import type { Game, Show } from '../games/game';
import { delay } from '../platform/pacing';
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

  /** The first call for a game takes many frames' time, so it must not come during play. */
  assemble(parts: Parts): Machine {
    const machine = this.built.get(parts.game) ?? build(parts);
    machine.view.rig.onShake = (size) => this.onShake(machine, size);
    this.built.set(parts.game, machine);
    return machine;
  }

  /** Fetches, builds and compiles a game, with the browser free in between. */
  async load(game: Game, signal: AbortSignal): Promise<Machine> {
    const parts = await this.download(game);
    if (this.built.has(game)) return this.assemble(parts);
    await delay();
    signal.throwIfAborted();
    const machine = this.assemble(parts);
    await delay();
    await parts.stage.compile(machine.view);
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
      await delay();
      signal.throwIfAborted();
      if (!parts) continue;
      const machine = this.assemble(parts);
      machine.stage.warmUp(machine.view, () => machine.projector.update(0));
      machines.push(machine);
    }
    return machines;
  }
}

function build(parts: Parts): Machine {
  const { game, rules, show, stage } = parts;
  stage.governor.excuse();
  const view = show.view(stage);
  view.rig.look = stage.look;
  const { shortcut } = show.reel;
  const mode = shortcut ? show.reel.mode : game.modes[0].id;
  const usual = { mode, tuning: defaultTuning(rules.knobs), loadout: [], shortcut };
  return { ...parts, view, projector: new Projector(rules, view, usual), crane: stage.crane(view) };
}
