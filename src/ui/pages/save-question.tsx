import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useCommands } from '../navigation/use-commands';

interface Props {
  /** What is asked. */
  children: ComponentChildren;
  /** An answer that loses nothing. It takes the focus, which otherwise goes to Cancel. */
  safe?: { label: string; act: () => void };
  /** The answer that cannot be undone. */
  danger: { label: string; act: () => void };
  onCancel: () => void;
}

/** A question about the whole save, which waits for the player's word. */
export function SaveQuestion({ children, safe, danger, onCancel }: Props): VNode {
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    menu.current?.querySelector('button')?.focus();
    menu.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  useCommands(() => ({ back: onCancel }));
  return (
    <div class="confirmation" role="alertdialog" aria-labelledby="save-question">
      <div id="save-question">{children}</div>
      <div class="menu" ref={menu}>
        {safe && <button onClick={safe.act}>{safe.label}</button>}
        <button onClick={onCancel}>Cancel</button>
        <button class="danger" onClick={danger.act}>
          {danger.label}
        </button>
      </div>
    </div>
  );
}
