import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { chime } from '../../../audio/menu-sounds';
import type { Game } from '../../../games/contract/game';
import type { Stage } from '../../../games/contract/stages';
import { formatResult } from '../../../save/scores';
import { listOf, medalOf } from '../../../session/records';
import { focusNextRow } from '../../navigation/pad-focus';
import { useCommands } from '../../navigation/use-commands';
import { useServices } from '../../services';
import '../../styles/stage-picker.css';
import { useStage } from '../../use-stage';
import { Medal, NextMedal } from '../../widgets/medals';
import { withStage } from './choose';
import type { GameContext } from './context';

/** In canvas pixels: twice a card's usual size. */
const PICTURE_WIDTH = 288;

interface StageProps {
  game: Game;
  mode: string;
  id: string;
}

function Thumbnail({ game, stage }: { game: Game; stage: Stage | undefined }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    // A card without its picture can still be chosen.
    if (stage && context) game.stages?.paint(stage, context).catch(console.error);
  }, [game, stage]);
  const height = Math.round(PICTURE_WIDTH / (game.stages?.thumbnailAspect ?? 1));
  return <canvas ref={canvas} width={PICTURE_WIDTH} height={height} aria-hidden="true" />;
}

interface CardProps extends StageProps {
  isChosen: boolean;
  onShow: () => void;
  onChoose: () => void;
}

function Card({ game, mode, id, isChosen, onShow, onChoose }: CardProps): VNode {
  const { save } = useServices();
  const stage = useStage(game, id);
  const best = save.best(game.id, listOf(game, { mode, stage: id }));
  const medal = stage?.medalGoals(mode) ? medalOf(save, game, { mode, stage: id }) : 0;
  return (
    <li>
      <button aria-current={isChosen} onFocus={onShow} onMouseMove={onShow} onClick={onChoose}>
        <Thumbnail game={game} stage={stage} />
        <strong>{stage?.file.name ?? id}</strong>{' '}
        <small>
          {medal > 0 && <Medal medal={medal} />} {best && <span>Best {formatResult(best)}</span>}
        </small>
      </button>
    </li>
  );
}

function Details({ game, mode, id }: StageProps): VNode {
  const { save } = useServices();
  const stage = useStage(game, id);
  const goals = stage?.medalGoals(mode);
  return (
    <div class="stage-details" aria-live="polite" tabIndex={0}>
      <p>
        <strong>{stage?.file.name ?? id}:</strong> {stage?.file.summary}
      </p>
      {goals && <NextMedal goals={goals} medal={medalOf(save, game, { mode, stage: id })} />}
    </div>
  );
}

export function StagePicker({ context, back }: { context: GameContext; back: () => void }): VNode {
  const { session, services } = context;
  const { game } = session.loaded;
  const { mode, stage: chosen } = session.options;
  const { ids = [], noun = '', defaultId = '' } = game.stages ?? {};
  const [shown, show] = useState(chosen ?? defaultId);
  const grid = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => grid.current?.querySelectorAll('button')[ids.indexOf(shown)]?.focus(), []);
  const stepRow = (step: number) => () => void (focusNextRow(step) && chime(services.speaker));
  useCommands(() => ({ up: stepRow(-1), down: stepRow(1) }));
  const choose = (id: string): void => {
    chime(services.speaker);
    withStage(context, mode, id, ({ open }) => open(null));
  };
  return (
    <div class="veil">
      <section
        class="panel stage-picker"
        style={{ '--count': ids.length }}
        role="dialog"
        aria-labelledby="stages-heading"
      >
        <header>
          <h1 id="stages-heading">{noun}s</h1>
          {game.modes.length > 1 && <p class="label">{session.mode.title}</p>}
        </header>
        <ul class="menu" ref={grid} data-grid data-scrolls>
          {ids.map((id) => (
            <Card
              key={id}
              {...{ game, mode, id }}
              isChosen={id === chosen}
              onShow={() => show(id)}
              onChoose={() => choose(id)}
            />
          ))}
        </ul>
        <footer>
          <Details game={game} mode={mode} id={shown} />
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
