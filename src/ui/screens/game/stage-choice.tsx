// The title's part in stages: the chosen one's name and medal, and the way to the picker.
import type { VNode } from 'preact';
import { chime } from '../../../audio/menu-sounds';
import { isKiosk } from '../../../platform/kiosk';
import { medalOf } from '../../../session/records';
import type { Screen } from '../../screen';
import { useCode } from '../../use-code';
import { Stat } from '../../widgets/figures';
import { Medal } from '../../widgets/medals';
import { labCommands } from './commands';
import type { GameContext } from './context';
import { gameScreen } from './game-screen';

interface Props {
  context: GameContext;
}

const loadPicker = (): Promise<typeof import('./stage-picker')> => import('./stage-picker');

/** A first game needs no picker, so its code is fetched when it is opened. */
function LazyPicker({ context, back }: Props & { back: () => void }): VNode | null {
  const code = useCode(loadPicker, () => {
    context.services.notices.add(
      'That list could not be loaded. Check your connection and reload the page.',
    );
    back();
  });
  return code && <code.StagePicker context={context} back={back} />;
}

function pickerScreen(context: GameContext): Screen {
  const { navigator, speaker } = context.services;
  const back = (): void => {
    chime(speaker);
    context.open(null);
  };
  return gameScreen(context, {
    commands: () => ({ ...labCommands(context), ...navigator.menu, back, confirm: back }),
    menu: () => <LazyPicker context={context} back={back} />,
  });
}

/** Whether there is any stage but the one that is loaded. */
function hasChoice({ session: { loaded } }: GameContext): boolean {
  return Boolean(loaded.game.stages?.ids.some((id) => id !== loaded.stage?.id));
}

/** Null for a stage that has no medals, or keeps none. */
function medalIn({ session: { loaded, options, next }, services }: GameContext): VNode | null {
  if (!next.hasRecords || !loaded.stage?.medalGoals(options.mode)) return null;
  return <Medal medal={medalOf(services.save, loaded.game, options)} />;
}

/** Among the title's figures. Where there is a choice, the button has the name. */
export function StageFigures({ context }: Props): VNode | null {
  const { game, stage } = context.session.loaded;
  if (!stage || !game.stages) return null;
  const medal = medalIn(context);
  return (
    <>
      {!hasChoice(context) && <Stat label={game.stages.noun} value={stage.file.name} />}
      {medal && <Stat label="Medal" value={medal} />}
    </>
  );
}

export function StageButton({ context }: Props): VNode | null {
  const { game, stage } = context.session.loaded;
  if (!stage || !game.stages || !hasChoice(context)) return null;
  const { noun, ids } = game.stages;
  const open = (): void => {
    chime(context.services.speaker);
    context.open(pickerScreen(context));
  };
  return (
    <button class="stage-button" aria-haspopup="dialog" onClick={open}>
      <span class="label">{noun}</span> <strong>{stage.file.name}</strong>{' '}
      <small>{stage.id && `${ids.indexOf(stage.id) + 1} of ${ids.length} · `}Change</small>
    </button>
  );
}

/** Someone else's stage is opened as a copy. */
export function EditorLink({ context }: Props): VNode | null {
  const { game, stage } = context.session.loaded;
  if (!stage || !game.stages?.loadEditor || isKiosk()) return null;
  const { keptAs, link } = stage.own ?? {};
  if (keptAs) return <a href={`#/editor?id=${keptAs}`}>Edit</a>;
  return link ? <a href={`#/editor?custom=${link}`}>Remix</a> : <a href="#/editor">Editor</a>;
}
