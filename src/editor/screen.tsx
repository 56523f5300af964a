// The editor's screen: the game's own editor, with the host's buttons for files, sharing and play in its bar.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { chime } from '../audio/menu-sounds';
import { COMMANDS } from '../input/slots';
import { stagesOf } from '../session/own-stages';
import type { Screen } from '../ui/screen';
import { useServices } from '../ui/services';
import { KeyHint } from '../ui/widgets/keys';
import type { EditorContext } from './context';
import { Dialog } from './dialog';
import './editor.css';
import { LibraryDialog } from './library-dialog';
import { ShareDialog } from './share-dialog';

export function editorScreen(context: EditorContext, isWaiting: () => boolean): Screen {
  const { editor, play } = context;
  // A letter in a dialog, or in a list that is being searched, is not for the table.
  const canPlay = (): boolean => !document.querySelector('dialog:modal, select:focus');
  return {
    name: 'editor',
    title: 'Editor',
    render: () => <EditorPage key={editor} context={context} isWaiting={isWaiting()} />,
    commands: () => (canPlay() ? { edit: play, pause: play } : {}),
    advance: (seconds) => editor.advance(seconds),
    draw: () => editor.draw(),
    settle: () => editor.settle(),
    leave: () => editor.finishEdit(),
    get isStill() {
      return !editor.isMoving;
    },
  };
}

function SaveState({ context: { workspace } }: { context: EditorContext }): VNode {
  const state = workspace.state.value;
  if (state === 'saved') return <span class="save-state">Saved</span>;
  return (
    <button class={`save-state ${state}`} onClick={() => workspace.save()}>
      {state === 'failed' ? 'Not saved' : 'Save'}
    </button>
  );
}

function EditorPage({ context, isWaiting }: { context: EditorContext; isWaiting: boolean }): VNode {
  const { speaker, devices } = useServices();
  const { game, editor } = context;
  const [dialog, setDialog] = useState<'library' | 'share' | null>(null);
  const close = (): void => setDialog(null);
  const show = (which: NonNullable<typeof dialog>) => (): void => {
    chime(speaker);
    editor.finishEdit();
    setDialog(which);
    if (which === 'share') editor.noteShared();
  };
  const files = (
    <>
      <a href="#/">Hall</a>
      <button aria-haspopup="dialog" onClick={show('library')}>
        {stagesOf(game).noun}s
      </button>
      <SaveState context={context} />
    </>
  );
  const actions = (
    <>
      <button class="share" aria-haspopup="dialog" onClick={show('share')}>
        Share
      </button>
      <button class="main" aria-busy={isWaiting} onClick={context.play}>
        Play <KeyHint inputs={devices.bindings.of(COMMANDS.edit)} />
      </button>
    </>
  );
  return (
    <>
      {editor.render({ files, actions, Dialog })}
      {dialog === 'library' && <LibraryDialog context={context} onClose={close} />}
      {dialog === 'share' && <ShareDialog context={context} onClose={close} />}
    </>
  );
}
