import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { chime } from '../../../audio/menu-sounds';
import { arpeggio, type Cue } from '../../../audio/voices';
import type { Game } from '../../../games/contract/game';
import type { Stage } from '../../../games/contract/stages';
import { keptStages, playLink } from '../../../session/own-stages';
import { isFinished, stagesToOpen } from '../../../session/progress';
import { focusNextRow } from '../../navigation/pad-focus';
import { useCommands } from '../../navigation/use-commands';
import { useServices } from '../../services';
import '../../styles/stage-picker.css';
import { withStage } from './choose';
import type { GameContext } from './context';
import { keyOf, StageCard, StageDetails } from './stage-card';

const REFUSAL: Cue = { voices: arpeggio('triangle', 'E3 C3', 0.08, 0.16, 0.35), pan: 0, level: 1 };
/** A chapter of ten then fills its rows. */
const MOST_CHAPTER_COLUMNS = 5;

/** Nothing, unless a chapter begins with the stage `id`. */
function ChapterHeading({
  game,
  mode,
  id,
}: {
  game: Game;
  mode: string;
  id: string;
}): VNode | null {
  const { save } = useServices();
  const { ids = [], chapters = {} } = game.stages ?? {};
  if (!Object.hasOwn(chapters, id)) return null;
  const first = ids.indexOf(id);
  const next = ids.findIndex((each, index) => index > first && Object.hasOwn(chapters, each));
  const own = ids.slice(first, next < 0 ? undefined : next);
  const finished = own.filter((each) => isFinished(save, game, mode, each));
  return (
    <li class="chapter">
      <h2>{chapters[id]}</h2>{' '}
      <span>
        {finished.length} of {own.length} finished
      </span>
    </li>
  );
}

export function StagePicker({ context, back }: { context: GameContext; back: () => void }): VNode {
  const { session, services } = context;
  const { game, stage: loaded } = session.loaded;
  const { mode } = session.options;
  const { ids = [], noun = '', defaultId = '', chapters } = game.stages ?? {};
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
  // A link may have loaded one that is locked.
  const needsOf = (choice: string | Stage): string[] =>
    typeof choice === 'string' && choice !== chosen
      ? stagesToOpen(services.save, game, mode, choice)
      : [];
  const choose = (choice: string | Stage): void => {
    if (choice === loaded) return back();
    if (needsOf(choice).length > 0) {
      // Safari gives a tapped button no focus.
      show(choice);
      return services.speaker.play(REFUSAL);
    }
    chime(services.speaker);
    if (typeof choice !== 'string') location.assign(playLink(game, mode, choice));
    // A step in the browser's history, because Back may be the only way to a friend's stage.
    else if (loaded?.own) location.assign(`#/${game.id}?mode=${mode}&stage=${choice}`);
    else withStage(context, mode, choice, ({ open }) => open(null));
  };
  const columns = chapters
    ? Math.min(Math.ceil(ids.length / Object.keys(chapters).length), MOST_CHAPTER_COLUMNS)
    : choices.length;
  return (
    <div class="veil">
      <section
        class="panel stage-picker"
        style={{ '--count': columns }}
        data-count={columns}
        role="dialog"
        aria-labelledby="stages-heading"
      >
        <header>
          <h1 id="stages-heading">
            {noun}
            {/(ch|sh|s|x)$/.test(noun) ? 'es' : 's'}
          </h1>
          {game.modes.length > 1 && session.mode.title !== noun && (
            <p class="label">{session.mode.title}</p>
          )}
        </header>
        <ul class="menu" ref={grid} data-grid data-scrolls>
          {choices.map((choice) => (
            <Fragment key={keyOf(choice)}>
              {typeof choice === 'string' && <ChapterHeading game={game} mode={mode} id={choice} />}
              <StageCard
                {...{ game, mode, choice }}
                needs={needsOf(choice)}
                isChosen={choice === chosen}
                onShow={() => show(choice)}
                onChoose={() => choose(choice)}
              />
            </Fragment>
          ))}
        </ul>
        <footer>
          <StageDetails game={game} mode={mode} choice={shown} needs={needsOf(shown)} />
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
