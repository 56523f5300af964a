// Moving the focus through menus, for the arrow keys and the gamepad.
import { itemAt } from '../../sim/data';
import type { Host } from '../../app/host';

const CONTROLS = ':is(a[href], button, input, select, summary):not([tabindex="-1"], :disabled)';

/** The first is the screen's main action. */
export function menuItems(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(`.menu ${CONTROLS}`)];
}

/** Everything on screen that takes the focus, or all in the dialog that covers it. */
export function allControls(): HTMLElement[] {
  const scope = document.querySelector('dialog:modal') ?? document;
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.checkVisibility() && !control.closest('[inert]'),
  );
}

export function neighbour<Item>(items: readonly Item[], index: number, step: number): Item {
  return itemAt(items, (index + step + items.length) % items.length);
}

export function moveFocus(host: Host, items: readonly HTMLElement[], step: number): void {
  if (items.length === 0) return;
  const index = items.findIndex((item) => item === document.activeElement);
  neighbour(items, Math.max(0, index), index < 0 ? 0 : step).focus();
  host.chime();
}
