import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { chime } from '../../audio/menu-sounds';
import type { GameSession } from '../../session/game-session';
import { useCommands } from '../navigation/use-commands';
import { useServices } from '../services';
import { keepFocus } from './menu';

interface Props {
  label: string;
  session: GameSession;
  children: ComponentChildren;
}

/** By a session's status: the submenu that keys or a pad have left for another screen, such as the guide. */
const leftFrom = new WeakMap<object, string>();

/** A button in a `Menu` that opens more of them. Closing those gives the focus back. */
export function Submenu({ label, session, children }: Props): VNode {
  const { speaker } = useServices();
  const status = session.status.value;
  // One title's components go on into the next, whose submenus must start closed.
  const [openedAt, setOpenedAt] = useState<object | null>(null);
  const isOpen = openedAt === status && !session.hasLeft.value;
  const [hasReturned] = useState(() => leftFrom.get(status) === label && leftFrom.delete(status));
  const toggle = (): void => {
    leftFrom.delete(status);
    chime(speaker);
    setOpenedAt(isOpen ? null : status);
  };
  return (
    <>
      <button
        class="minor opener"
        aria-haspopup="dialog"
        data-refocus={hasReturned || undefined}
        onMouseDown={keepFocus}
        onClick={toggle}
      >
        {label}
      </button>
      {isOpen && (
        <Popup label={label} onClose={toggle} onKeyedPress={() => leftFrom.set(status, label)}>
          {children}
        </Popup>
      )}
    </>
  );
}

interface PopupProps extends Omit<Props, 'session'> {
  onClose: () => void;
  onKeyedPress(): void;
}

function Popup({ label, children, onClose, onKeyedPress }: PopupProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  const { menu } = useServices().navigator;
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useCommands(() => Boolean(dialog.current?.open) && { ...menu, back: close, tune: close });
  // A press on the backdrop counts as one on the dialog, which its content fills.
  const onClick = ({ target, detail }: MouseEvent): void => {
    if (target === dialog.current) close();
    else if (detail === 0) onKeyedPress();
  };
  return (
    <dialog
      ref={dialog}
      class="submenu"
      aria-label={label}
      onClose={onClose}
      onClickCapture={onClick}
    >
      <div class="panel">
        <h2 class="label">{label}</h2>
        <div class="menu">
          {children}
          <button class="back" onClick={close}>
            Back
          </button>
        </div>
      </div>
    </dialog>
  );
}
