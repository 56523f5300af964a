import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PANEL } from '../../input/target';

/** Buttons that the arrow keys move between. The first is the main one, and takes the focus. */
export function Menu({ children }: { children: ComponentChildren }): VNode {
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches(`${PANEL} :is(input, select, :focus-visible)`))
      menu.current?.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="menu" ref={menu}>
      {children}
    </div>
  );
}

/** A click leaves the focus where it was, so that Enter and Space keep their meaning. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
