import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DialogProps } from '../games/contract/editor';
import { ignoreSecondClick } from '../ui/widgets/second-click';

export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="editor-dialog"
      aria-label={title}
      // The event comes late, when another dialog may have taken this one's place.
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onClickCapture={ignoreSecondClick}
    >
      <header>
        <h2>{title}</h2>
        <button onClick={() => dialog.current?.close()}>Close</button>
      </header>
      <div tabIndex={0} data-scrolls>
        {children}
      </div>
    </dialog>
  );
}
