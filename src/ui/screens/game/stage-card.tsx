// One stage in the picker: its card, and the details below the cards.
import type { VNode } from 'preact';
import { modeOf, soloMode, type Game } from '../../../games/contract/game';
import type { Stage } from '../../../games/contract/stages';
import { formatResult } from '../../../save/scores';
import { isFinished } from '../../../session/progress';
import { listOf, medalOf, type Selection } from '../../../session/records';
import { useServices } from '../../services';
import { useStage } from '../../use-stage';
import { Medal, NextMedal } from '../../widgets/medals';
import { Thumbnail } from '../../widgets/thumbnail';

interface StageProps {
  game: Game;
  mode: string;
  /** A built-in stage's id, or someone's own stage. */
  choice: string | Stage;
  /** The stages of which any one would open it. None if it is open. */
  needs: readonly string[];
}

export function keyOf(choice: string | Stage): string {
  return typeof choice === 'string' ? choice : (choice.own?.keptAs ?? choice.own?.version ?? '');
}

/** From 1, or 0 where the stages are in no order that matters. */
function numberOf({ stages }: Game, id: string | null): number {
  return id && (stages?.opensNext || stages?.chapters) ? stages.ids.indexOf(id) + 1 : 0;
}

function useChoice({ game, mode, choice }: StageProps): {
  name: string;
  stage?: Stage;
  selection: Selection;
} {
  const id = typeof choice === 'string' ? choice : null;
  const builtIn = useStage(game, id);
  const stage = typeof choice === 'string' ? builtIn : choice;
  return {
    name: stage?.file.name ?? keyOf(choice),
    stage,
    selection: { mode, stage: id, own: stage?.own },
  };
}

interface CardProps extends StageProps {
  isChosen: boolean;
  onShow: () => void;
  onChoose: () => void;
}

export function StageCard(props: CardProps): VNode {
  const { game, mode, needs, isChosen, onShow, onChoose } = props;
  const { save } = useServices();
  const { name, stage, selection } = useChoice(props);
  const list = listOf(game, selection);
  const best = save.best(game.id, list);
  const medal = stage?.medalGoals(mode) ? medalOf(save, game, selection) : 0;
  const number = numberOf(game, selection.stage);
  const isLocked = needs.length > 0;
  const isDone = selection.stage !== null && isFinished(save, game, mode, selection.stage);
  return (
    <li>
      <button
        aria-current={isChosen}
        // Not `disabled`, because keys and pads move through it.
        aria-disabled={isLocked || undefined}
        onFocus={onShow}
        onMouseMove={onShow}
        onClick={onChoose}
      >
        <Thumbnail game={game} stage={stage} />
        {isLocked && <span class="lock" />}
        {number > 0 && <span class="number">{number}</span>} <strong>{name}</strong>{' '}
        <small>
          {stage?.own && <span>{stage.own.keptAs ? 'Mine' : 'From a link'}</span>}{' '}
          {medal > 0 && <Medal medal={medal} />} {best && <span>Best {formatResult(best)}</span>}
          {!best && medal === 0 && isDone && <span>Finished</span>}
          {isLocked && <span class="unseen">Locked</span>}
        </small>
      </button>
    </li>
  );
}

export function StageDetails(props: StageProps): VNode {
  const { game, mode, needs } = props;
  const { save } = useServices();
  const { name, stage, selection } = useChoice(props);
  const { twoPlayers } = modeOf(game, mode);
  const goals = !twoPlayers && stage?.medalGoals(mode);
  const where = twoPlayers ? ` in ${modeOf(game, soloMode(game, mode)).title}` : '';
  const numbers = needs.map((id) => String(numberOf(game, id)));
  const anyOf = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(numbers);
  return (
    <div class="stage-details" aria-live="polite" tabIndex={0}>
      <p>
        <strong>{name}:</strong>{' '}
        {anyOf
          ? `Locked. Finish ${game.stages?.noun.toLowerCase()} ${anyOf}${where} to open it.`
          : stage?.file.summary}
      </p>
      {goals && !anyOf && <NextMedal goals={goals} medal={medalOf(save, game, selection)} />}
    </div>
  );
}
