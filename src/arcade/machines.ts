import type { Game, Show } from '../games/game';
import type { Rules } from '../sim/rules';
import type { Stage } from '../stage/stage';
import type { View } from '../stage/view';

/** A game with all its parts loaded and its scene built. */
export interface Machine {
  game: Game;
  rules: Rules;
  show: Show;
  stage: Stage;
  view: View;
}

/** Loads each game, and the stage that they share, when it is first asked for. */
export class Machines {
  private stage: Promise<Stage> | null = null;
  private readonly loaded = new Map<Game, Promise<Machine>>();

  constructor(private readonly loadStage: () => Promise<Stage>) {}

  load(game: Game): Promise<Machine> {
    const machine = this.loaded.get(game) ?? this.build(game);
    this.loaded.set(game, machine);
    return machine;
  }

  private async build(game: Game): Promise<Machine> {
    this.stage ??= this.loadStage();
    const [stage, rules, show] = await Promise.all([this.stage, game.loadRules(), game.loadShow()]);
    return { game, rules, show, stage, view: show.view(stage) };
  }
}
