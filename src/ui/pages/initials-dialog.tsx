import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useCommands } from '../navigation/use-commands';
import { InitialsEntry } from '../widgets/initials-entry';

interface Props {
  /** Which run they are for. */
  caption: string;
  /** In its list, from 0. */
  place: number;
  initials: string;
  onChange: (initials: string) => void;
  onClose: () => void;
}

/** Mends the initials of an entry in a top ten. Closing it gives the focus back to that entry. */
export function InitialsDialog({ caption, onClose, ...entry }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector('input')?.focus();
  }, []);
  useCommands(() => ({ back: close, confirm: close }));
  return (
    <dialog ref={dialog} class="panel signing" aria-label="Change initials" onClose={onClose}>
      <p>{caption}</p>
      <div class="menu">
        <button onClick={close}>Done</button>
        <InitialsEntry {...entry} />
      </div>
    </dialog>
  );
}
