// What `window.arcade` tells a program of the games, and of a run.
import { checkStage } from '../games/catalogue';
import { modesLike, type Game } from '../games/contract/game';
import type { Rules } from '../sim/rules';
import type { LoadedGame } from '../session/game-loader';
import type { GameInfo, RulesInfo, RunStatus } from './api-types';

function describeRules({ field, knobs }: Rules): RulesInfo {
  const ranges = Object.entries(knobs).map(
    ([name, { min, max, default: usual, unit }]) =>
      [name, { min, max, default: usual, unit }] as const,
  );
  return { field: { ...field }, knobs: Object.fromEntries(ranges) };
}

export async function describeGame(game: Game): Promise<GameInfo> {
  const rules = await game.loadRules();
  const usual = modesLike(game, game.modes[0]);
  const others = game.modes
    .filter((mode) => !usual.includes(mode))
    .map(
      async ({ id }) =>
        [id, describeRules(await game.loadRules(checkStage(game, id), id))] as const,
    );
  return {
    id: game.id,
    title: game.title,
    modes: game.modes.map((mode) => mode.id),
    stages: Object.fromEntries(
      game.modes
        .filter(({ hasStages }) => hasStages)
        .map(({ id }) => [id, [...(game.stages?.ids ?? [])]]),
    ),
    actions: [...rules.actions],
    ...describeRules(rules),
    byMode: Object.fromEntries(await Promise.all(others)),
  };
}

export function describeRun(loaded: LoadedGame, ranked: boolean): RunStatus {
  const { run } = loaded.presenter;
  return {
    game: loaded.game.id,
    mode: run.setup.mode,
    stage: loaded.stage?.id ?? null,
    loadout: [...(run.setup.loadout ?? [])],
    ...run.report(),
    ranked,
    tuning: { ...run.tuning },
    bodies: run.bodies,
  };
}
