import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { chime } from '../../../audio/menu-sounds';
import type { Game } from '../../../games/contract/game';
import type { Stage } from '../../../games/contract/stages';
import { formatResult } from '../../../save/scores';
import { keptStages, playLink } from '../../../session/own-stages';
import { listOf, medalOf, type Selection } from '../../../session/records';
import { focusNextRow } from '../../navigation/pad-focus';
import { useCommands } from '../../navigation/use-commands';
import { useServices } from '../../services';
import '../../styles/stage-picker.css';
import { useStage } from '../../use-stage';
import { Medal, NextMedal } from '../../widgets/medals';
import { Thumbnail } from '../../widgets/thumbnail';
import { withStage } from './choose';
import type { GameContext } from './context';

interface StageProps {
  game: Game;
  mode: string;
  /** A built-in stage's id, or someone's own stage. */
  choice: string | Stage;
}

function keyOf(choice: string | Stage): string {
  return typeof choice === 'string' ? choice : (choice.own?.keptAs ?? choice.own?.version ?? '');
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

function Card(props: CardProps): VNode {
  const { game, mode, isChosen, onShow, onChoose } = props;
  const { save } = useServices();
  const { name, stage, selection } = useChoice(props);
  const best = save.best(game.id, listOf(game, selection));
  const medal = stage?.medalGoals(mode) ? medalOf(save, game, selection) : 0;
  return (
    <li>
      <button aria-current={isChosen} onFocus={onShow} onMouseMove={onShow} onClick={onChoose}>
        <Thumbnail game={game} stage={stage} />
        <strong>{name}</strong>{' '}
        <small>
          {stage?.own && <span>{stage.own.keptAs ? 'Mine' : 'From a link'}</span>}{' '}
          {medal > 0 && <Medal medal={medal} />} {best && <span>Best {formatResult(best)}</span>}
        </small>
      </button>
    </li>
  );
}

function Details(props: StageProps): VNode {
  const { save } = useServices();
  const { name, stage, selection } = useChoice(props);
  const goals = stage?.medalGoals(props.mode);
  return (
    <div class="stage-details" aria-live="polite" tabIndex={0}>
      <p>
        <strong>{name}:</strong> {stage?.file.summary}
      </p>
      {goals && <NextMedal goals={goals} medal={medalOf(save, props.game, selection)} />}
    </div>
  );
}

export function StagePicker({ context, back }: { context: GameContext; back: () => void }): VNode {
  const { session, services } = context;
  const { game, stage: loaded } = session.loaded;
  const { mode } = session.options;
  const { ids = [], noun = '', defaultId = '' } = game.stages ?? {};
  const chosen = loaded?.own ? loaded : loaded?.id;
  const [shown, show] = useState(chosen ?? defaultId);
  const [kept, setKept] = useState<Stage[]>([]);
  useLayoutEffect(() => void keptStages(game).then(setKept), [game]);
  // Someone's own stage that is loaded comes first among them, and need not be kept here.
  const own = loaded?.own
    ? [loaded, ...kept.filter((each) => keyOf(each) !== keyOf(loaded))]
    : kept;
  const choices = [...ids, ...own];
  const grid = useRef<HTMLUListElement>(null);
  useLayoutEffect(
    () => grid.current?.querySelectorAll('button')[choices.indexOf(shown)]?.focus(),
    [],
  );
  const stepRow = (step: number) => () => void (focusNextRow(step) && chime(services.speaker));
  useCommands(() => ({ up: stepRow(-1), down: stepRow(1) }));
  const choose = (choice: string | Stage): void => {
    if (choice === loaded) return back();
    chime(services.speaker);
    if (typeof choice !== 'string') location.assign(playLink(game, mode, choice));
    // A step in the browser's history, because Back may be the only way to a friend's stage.
    else if (loaded?.own) location.assign(`#/${game.id}?mode=${mode}&stage=${choice}`);
    else withStage(context, mode, choice, ({ open }) => open(null));
  };
  return (
    <div class="veil">
      <section
        class="panel stage-picker"
        style={{ '--count': choices.length }}
        role="dialog"
        aria-labelledby="stages-heading"
      >
        <header>
          <h1 id="stages-heading">{noun}s</h1>
          {game.modes.length > 1 && <p class="label">{session.mode.title}</p>}
        </header>
        <ul class="menu" ref={grid} data-grid data-scrolls>
          {choices.map((choice) => (
            <Card
              key={keyOf(choice)}
              {...{ game, mode, choice }}
              isChosen={choice === chosen}
              onShow={() => show(choice)}
              onChoose={() => choose(choice)}
            />
          ))}
        </ul>
        <footer>
          <Details game={game} mode={mode} choice={shown} />
          <div class="menu">
            <button class="minor" onClick={back}>
              Back
            </button>
          </div>
        </footer>
      </section>
    </div>
  );
}
