import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PANEL } from '../../input/target';

/** Buttons that the arrow keys move between. The first is the main one, and takes the focus unless another has `data-refocus`. */
export function Menu({ children }: { children: ComponentChildren }): VNode {
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined =>
      menu.current?.querySelector<HTMLElement>(selector);
    if (!document.activeElement?.matches(`${PANEL} :is(input, select, :focus-visible)`))
      (find('[data-refocus]') ?? find('a, button'))?.focus({ preventScroll: true });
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
