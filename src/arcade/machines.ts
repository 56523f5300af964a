import type { Game, Show } from '../games/game';
import { defaultTuning } from '../sim/knobs';
import type { Rules } from '../sim/rules';
import type { Crane } from '../stage/crane';
import type { Stage } from '../stage/stage';
import type { View } from '../stage/view';
import { Projector } from './projector';

/** A game with all its parts loaded and its scene built. */
export interface Machine {
  game: Game;
  rules: Rules;
  show: Show;
  stage: Stage;
  view: View;
  projector: Projector;
  crane: Crane;
}

/** Loads each game, and the stage that they share, when it is first asked for. */
export class Machines {
  private stage: Promise<Stage> | null = null;
  private readonly loaded = new Map<Game, Promise<Machine>>();

  constructor(private readonly createStage: () => Promise<Stage>) {}

  loadStage(): Promise<Stage> {
    return (this.stage ??= this.createStage());
  }

  /** A load that has failed is tried afresh by the next call. */
  load(game: Game): Promise<Machine> {
    const machine = this.loaded.get(game) ?? this.build(game);
    this.loaded.set(game, machine);
    machine.catch(() => this.loaded.delete(game));
    return machine;
  }

  /** Those that load, each with its shaders compiled, so that a cut to it does not stall. */
  async loadWarm(games: readonly Game[]): Promise<Machine[]> {
    const loads = games.map((game) => this.load(game));
    await Promise.any(loads);
    const machines = (await Promise.allSettled(loads)).flatMap((load) =>
      load.status === 'fulfilled' ? [load.value] : [],
    );
    for (const { stage, view, projector } of machines)
      stage.warmUp(view, () => projector.update(0));
    return machines;
  }

  private async build(game: Game): Promise<Machine> {
    const [stage, rules, show] = await Promise.all([
      this.loadStage(),
      game.loadRules(),
      game.loadShow(),
    ]);
    const view = show.view(stage);
    const usual = { mode: game.modes[0].id, tuning: defaultTuning(rules.knobs), loadout: [] };
    return {
      game,
      rules,
      show,
      stage,
      view,
      projector: new Projector(rules, view, usual),
      crane: stage.crane(view),
    };
  }
}
