import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { takesTyping } from '../../platform/typing';
import type { ScreenProps } from '../parts';
import type { Panel } from './panel';

/** A clicked button would keep the focus, and take the next Enter for itself. */
function giveBackFocus({ target, detail: clicks }: MouseEvent): void {
  if (clicks > 0 && target instanceof Element) target.closest('button')?.blur();
}

/** lil-gui would read 2,5 as 2. */
function readDecimalComma({ target }: Event): void {
  if (takesTyping(target) && target.value.includes(','))
    target.value = target.value.replace(',', '.');
}

/** Holds the lil-gui panel, whose code is fetched the first time that it is opened. */
export function Tuner({ host, visit }: ScreenProps): VNode {
  const container = useRef<HTMLElement>(null);
  const [panel, setPanel] = useState<Panel | null>(null);

  useLayoutEffect(() => {
    let opened: Panel | null = null;
    let isWanted = true;
    async function open(): Promise<void> {
      const { Panel } = await import('./panel');
      if (isWanted && container.current) setPanel((opened = new Panel(container.current, visit)));
    }
    open().catch(() => {
      host.notices.add('The tuner could not be loaded. Check your connection and reload the page.');
      if (isWanted) host.toggleTuner();
    });
    return () => {
      isWanted = false;
      opened?.destroy();
    };
  }, [host, visit]);

  // A program or a menu may have turned the knobs too.
  useLayoutEffect(() => panel?.refresh());

  return (
    <aside
      class="tuner"
      aria-label="Tuner"
      ref={container}
      onClick={giveBackFocus}
      onInputCapture={readDecimalComma}
    />
  );
}
