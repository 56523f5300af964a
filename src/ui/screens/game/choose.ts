// Choosing a mode or a stage. A session has one set of rules, so another stage, or a mode with its own,
// means another session.
import { modeOf } from '../../../games/contract/game';
import { isFor } from '../../../session/game-loader';
import { lastStage } from '../../../session/selection';
import type { GameContext } from './context';

type Then = (context: GameContext) => void;

/** Calls `then` once the stage is there, with the context that it has. */
export function withStage(
  context: GameContext,
  mode: string,
  stage: string | null,
  then: Then,
): void {
  if (isFor(context.session.loaded, stage, mode)) then(context);
  else context.loadStage({ mode, stage }, then);
}

/** The stage stays, if the mode has stages too. */
export function chooseMode(context: GameContext, mode: string, then: Then): void {
  const { game, stage } = context.session.loaded;
  const choose: Then = (chosen) => {
    chosen.session.next.setMode(mode);
    then(chosen);
  };
  if (stage && modeOf(game, mode).hasStages) choose(context);
  else withStage(context, mode, lastStage(context.services.save, game, mode), choose);
}
