// Finding the controls on screen, and moving the focus through them.
import { itemAt } from '../../sim/data';

const CONTROLS = ':is(a[href], button, input, select, summary):not([tabindex="-1"], :disabled)';

function scope(): ParentNode {
  return document.querySelector('dialog:modal') ?? document;
}

/** The first is the main action of the screen, or of the dialog that covers it. */
export function menuItems(): HTMLElement[] {
  // A dialog that has closed stays in the page until the next render.
  const selector = `.menu ${CONTROLS}:not(dialog:not([open]) *)`;
  return [...scope().querySelectorAll<HTMLElement>(selector)];
}

/** What is inside a closed `details` may still have a box. */
function isShown(control: HTMLElement): boolean {
  return (
    control.getClientRects().length > 0 && !control.closest('details:not([open]) > :not(summary)')
  );
}

/** Everything on screen that takes the focus, or all in the dialog that covers it. */
export function allControls(): HTMLElement[] {
  return [...scope().querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => isShown(control) && !control.closest('[inert]'),
  );
}

export function focusedIn(items: readonly HTMLElement[]): number {
  return items.findIndex((item) => item === document.activeElement);
}

export function neighbour<Item>(items: readonly Item[], index: number, step: number): Item {
  return itemAt(items, (index + step + items.length) % items.length);
}

/** Returns whether there was anywhere to go. */
export function moveFocus(items: readonly HTMLElement[], step: number): boolean {
  const index = focusedIn(items);
  if (items.length > 0) neighbour(items, Math.max(0, index), index < 0 ? 0 : step).focus();
  return items.length > 0;
}
