import type { VNode } from 'preact';
import type { Game, Mode } from '../../games/contract/game';
import { ControlsHelp } from './controls-help';

/** The count before a person takes up a run that is under way. */
export function GetReady({ count, game, mode }: { count: number; game: Game; mode: Mode }): VNode {
  return (
    <div class="get-ready" role="status">
      <p class="final-score" key={count}>
        {count}
      </p>
      <ControlsHelp game={game} mode={mode} isBrief />
    </div>
  );
}
